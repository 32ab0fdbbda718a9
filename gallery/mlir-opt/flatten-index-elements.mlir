// mlir-opt-22 -flatten-memref: crash
// The element of a memref of indices is asked for its width.
func.func @main(%arg0: index, %arg1: memref<2x2xindex>) {
  memref.store %arg0, %arg1[%arg0, %arg0] : memref<2x2xindex>
  return
}
