// mlir-opt-22 -finalize-memref-to-llvm: invalid-output
// A memref.atomic_rmw of i1 becomes an llvm.atomicrmw, which does not take that type.
func.func @main(%arg0: memref<2x6xi1>, %arg1: i1, %arg2: index) {
  %0 = "memref.atomic_rmw"(%arg1, %arg0, %arg2, %arg2) {kind = 15 : i64} : (i1, memref<2x6xi1>, index, index) -> i1
  return
}
