// RUN: my-opt %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func @height
// CHECK-NEXT: return %arg0
func.func @height(%rows: index) -> index {
  %zero = arith.constant 0 : index
  %blank = tensor.empty(%rows) : tensor<?x16xf32>
  %height = tensor.dim %blank, %zero : tensor<?x16xf32>
  return %height : index
}

// -----

// CHECK-LABEL: func @pixel
// CHECK-NOT: tensor.cast
func.func @pixel(%image: tensor<16x16xf32>, %at: index) -> f32 {
  %any_height = tensor.cast %image : tensor<16x16xf32> to tensor<?x16xf32>
  %pixel = tensor.extract %any_height[%at, %at] : tensor<?x16xf32>
  return %pixel : f32
}
