// mlir-opt-22 --pass-pipeline=builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true}): invalid-output
// A new tensor.pad yields a constant from the body of the old one, which is erased.
func.func @main(%arg0: f32, %arg1: tensor<1x1xf32>) -> (tensor<3x1xf32>, tensor<3x1xf32>) {
  %0 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_low = array<i64: 1, 0>, static_high = array<i64: 1, 0>}> ({
  ^bb0(%arg2: index, %arg3: index):
    %1 = arith.constant 0.0 : f32
    "tensor.yield"(%1) : (f32) -> ()
  }) : (tensor<1x1xf32>) -> tensor<3x1xf32>
  %2 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_low = array<i64: 1, 0>, static_high = array<i64: 1, 0>}> ({
  ^bb0(%arg4: index, %arg5: index):
    "tensor.yield"(%arg0) : (f32) -> ()
  }) : (tensor<1x1xf32>) -> tensor<3x1xf32>
  return %0, %2 : tensor<3x1xf32>, tensor<3x1xf32>
}
