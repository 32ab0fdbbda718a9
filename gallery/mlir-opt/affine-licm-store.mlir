// mlir-opt-22 -affine-loop-invariant-code-motion: miscompile
// A store is hoisted from a loop that never runs.
// Upstream: https://github.com/llvm/llvm-project/pull/189165
func.func @main(%arg0: memref<i32>, %arg1: i32) {
  affine.for %arg2 = 3 to 2 {
    affine.store %arg1, %arg0[] : memref<i32>
  }
  return
}
