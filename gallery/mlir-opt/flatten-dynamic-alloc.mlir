// mlir-opt-22 -flatten-memref: invalid-output
// The flattened alloc has a dynamic size, and no operand for it.
func.func @main(%arg0: index) -> memref<?x2xi32> {
  %0 = memref.alloc(%arg0) : memref<?x2xi32>
  return %0 : memref<?x2xi32>
}
