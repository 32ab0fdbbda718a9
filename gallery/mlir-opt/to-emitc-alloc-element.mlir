// mlir-opt-22 -convert-to-emitc: invalid-output
// An alloc of i3 elements becomes a pointer to i3, which EmitC does not support.
func.func @main() {
  %0 = memref.alloc() : memref<2xi3>
  return
}
