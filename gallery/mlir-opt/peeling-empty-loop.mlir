// mlir-opt-22 -scf-for-loop-peeling: miscompile
// A loop whose lower bound is above its upper one gets a last iteration.
// Upstream: https://github.com/llvm/llvm-project/issues/223232
func.func @main(%arg0: i1, %arg1: index, %arg2: index, %arg3: i1) -> i1 {
  %0 = scf.for %arg4 = %arg1 to %arg2 step %arg2 iter_args(%arg5 = %arg0) -> (i1) {
    scf.yield %arg3 : i1
  }
  return %0 : i1
}
