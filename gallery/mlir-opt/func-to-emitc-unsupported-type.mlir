// mlir-opt-22 -convert-func-to-emitc: invalid-output
// A return of a memref becomes an emitc.return, though EmitC does not support its type.
func.func @main(%arg0: memref<i32>) -> memref<i32> {
  return %arg0 : memref<i32>
}
