// mlir-opt-22 -async-parallel-for: miscompile
// A loop that starts past its end has a negative trip count, and its body runs once.
// Upstream: https://github.com/llvm/llvm-project/issues/225254
func.func @main(%arg0: index, %arg1: i32, %arg2: memref<i32>, %arg3: index) {
  "scf.parallel"(%arg0, %arg3, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%arg4: index):
    memref.store %arg1, %arg2[] : memref<i32>
    "scf.reduce"() : () -> ()
  }) : (index, index, index) -> ()
  return
}
