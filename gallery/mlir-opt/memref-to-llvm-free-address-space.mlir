// mlir-opt-22 -finalize-memref-to-llvm: invalid-output
// A pointer in address space 1 is passed to free without a cast.
func.func @main(%arg0: memref<4x4xi32, 1>) {
  memref.dealloc %arg0 : memref<4x4xi32, 1>
  return
}
