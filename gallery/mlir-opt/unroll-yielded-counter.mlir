// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-loop-unroll)): miscompile
// A loop that yields its counter gives the first value of it instead of the last.
func.func @main(%arg0: i32, %arg1: index) -> index {
  %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg1) -> (index) {
    %1 = arith.addi %arg0, %arg0 : i32
    affine.yield %arg2 : index
  }
  return %0 : index
}
