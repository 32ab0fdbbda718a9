// mlir-opt-22 --pass-pipeline=builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true}): miscompile
// The guard in a tile compares without sign, so iterations with a negative index are skipped.
// Upstream: https://github.com/llvm/llvm-project/issues/223233
func.func @main(%arg0: memref<i32>, %arg1: i32, %arg2: index, %arg3: index, %arg4: index) {
  "scf.parallel"(%arg3, %arg2, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%arg5: index):
    memref.store %arg1, %arg0[] : memref<i32>
    "scf.reduce"() : () -> ()
  }) : (index, index, index) -> ()
  return
}
