// mlir-opt-22 -scf-for-loop-range-folding: miscompile
// A factor of the counter is folded into the bounds and the step, which may then be zero or negative.
// Upstream: https://github.com/llvm/llvm-project/pull/188995
func.func @main(%arg0: i32, %arg1: i32) {
  scf.for %arg2 = %arg1 to %arg0 step %arg1 : i32 {
    %0 = arith.muli %arg2, %arg1 : i32
  }
  return
}
