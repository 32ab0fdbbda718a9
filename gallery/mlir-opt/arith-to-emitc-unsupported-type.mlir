// mlir-opt-22 -convert-arith-to-emitc: invalid-output
// A vector constant becomes an emitc.constant, though EmitC does not support its type.
func.func @main() {
  %0 = arith.constant dense<[1.0, 0.0, 9.0]> : vector<3xf32>
  return
}
