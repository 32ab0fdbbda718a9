// mlir-opt-22 -convert-arith-to-llvm: invalid-output
// The sum of an arith.addui_extended keeps the type index in the LLVM dialect.
func.func @main(%arg0: index) {
  %0, %1 = arith.addui_extended %arg0, %arg0 : index, i1
  return
}
