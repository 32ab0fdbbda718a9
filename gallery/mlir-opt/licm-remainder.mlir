// mlir-opt-22 -loop-invariant-code-motion: miscompile
// A remainder, whose divisor may be zero, is hoisted from a loop that may never run.
// Upstream: https://github.com/llvm/llvm-project/pull/188263
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0 = scf.for %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg1) -> (i32) : i32 {
    %1 = arith.remsi %arg2, %arg0 : i32
    scf.yield %1 : i32
  }
  return %0 : i32
}
