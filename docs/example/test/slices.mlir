// RUN: my-opt %s --split-input-file --canonicalize | FileCheck %s

// A constant offset becomes part of the op.
// CHECK-LABEL: func @window
// CHECK: tensor.extract_slice %{{.*}}[2, %{{.*}}] [4, 4] [1, 1]
func.func @window(%image: tensor<16x16xf32>, %column: index) -> tensor<4x4xf32> {
  %row = arith.constant 2 : index
  %window = tensor.extract_slice %image[%row, %column] [4, 4] [1, 1]
      : tensor<16x16xf32> to tensor<4x4xf32>
  return %window : tensor<4x4xf32>
}

// -----

// What was just written need not be read.
// CHECK-LABEL: func @read_back
// CHECK-NEXT: return
func.func @read_back(%image: tensor<16x16xf32>, %patch: tensor<4x4xf32>, %at: index) -> tensor<4x4xf32> {
  %patched = tensor.insert_slice %patch into %image[%at, %at] [4, 4] [1, 1]
      : tensor<4x4xf32> into tensor<16x16xf32>
  %window = tensor.extract_slice %patched[%at, %at] [4, 4] [1, 1]
      : tensor<16x16xf32> to tensor<4x4xf32>
  return %window : tensor<4x4xf32>
}
