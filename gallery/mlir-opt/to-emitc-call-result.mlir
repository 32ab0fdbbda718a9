// mlir-opt-22 -convert-to-emitc: invalid-output
// The index result of a function becomes a size_t, and that of its call does not.
func.func private @f1() -> index
func.func @main() {
  %0 = call @f1() : () -> index
  return
}
