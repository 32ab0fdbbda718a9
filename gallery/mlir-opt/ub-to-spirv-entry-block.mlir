// mlir-opt-22 -convert-ub-to-spirv: invalid-output
// A ub.unreachable in the entry block becomes a spirv.Unreachable, which may not stand there.
func.func @main() {
  ub.unreachable
}
