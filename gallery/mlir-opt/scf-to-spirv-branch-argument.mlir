// mlir-opt-22 -convert-scf-to-spirv: invalid-output
// The arguments of all blocks are converted with the function, and a cf.br still passes the old type.
func.func @main(%arg0: i8) {
  cf.br ^bb1(%arg0 : i8)
^bb1(%0: i8):
  return
}
