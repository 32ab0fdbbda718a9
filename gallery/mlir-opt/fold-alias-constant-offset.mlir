// mlir-opt-22 -fold-memref-alias-ops: invalid-output
// Two subviews are merged into one with a static offset, whose type keeps the dynamic one.
func.func @main(%arg0: memref<8x1xi64>, %arg1: index) -> memref<?xi64, strided<[1], offset: ?>> {
  %c1 = arith.constant 1 : index
  %0 = memref.subview %arg0[0, 0] [8, 1] [1, %c1] : memref<8x1xi64> to memref<8x1xi64, strided<[1, ?]>>
  %1 = memref.subview %0[%c1, 0] [%arg1, 1] [1, 1] : memref<8x1xi64, strided<[1, ?]>> to memref<?xi64, strided<[1], offset: ?>>
  return %1 : memref<?xi64, strided<[1], offset: ?>>
}
