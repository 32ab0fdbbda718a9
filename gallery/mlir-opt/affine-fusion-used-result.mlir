// mlir-opt-22 --pass-pipeline=builtin.module(affine-loop-fusion{maximal=true}): crash
// A loop is fused into its sibling and erased, though its result is still used.
func.func @main(%arg0: tensor<2xi64>, %arg1: memref<8xi32>, %arg2: i32) -> (tensor<2xi64>, i32) {
  %0 = "tensor.cast"(%arg0) : (tensor<2xi64>) -> tensor<2xi64>
  affine.for %arg3 = 0 to 6 {
    %1 = affine.load %arg1[%arg3] : memref<8xi32>
  }
  %2 = affine.for %arg4 = 0 to 6 iter_args(%arg5 = %arg2) -> (i32) {
    %3 = affine.load %arg1[%arg4] : memref<8xi32>
    affine.yield %arg2 : i32
  }
  return %0, %2 : tensor<2xi64>, i32
}
