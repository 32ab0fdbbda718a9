// mlir-opt-22 -affine-loop-coalescing: miscompile
// Two loops that never run have negative trip counts, whose product is positive.
// Upstream: https://github.com/llvm/llvm-project/issues/223231
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0 = scf.for %arg3 = %arg1 to %arg2 step %arg2 iter_args(%arg4 = %arg0) -> (i32) : i32 {
    %1 = scf.for %arg5 = %arg2 to %arg0 step %arg2 iter_args(%arg6 = %arg4) -> (i32) : i32 {
      scf.yield %arg2 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
}
