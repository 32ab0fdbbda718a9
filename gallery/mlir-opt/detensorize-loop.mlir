// mlir-opt-22 -linalg-detensorize: invalid-output
// In a loop of blocks with an argument, a branch is left pointing at a block that is gone.
func.func @main(%arg0: i32) {
  cf.br ^bb1(%arg0 : i32)
^bb1(%0: i32):
  cf.switch %0 : i32, [
    default: ^bb2
  ]
^bb2:
  cf.br ^bb1(%0 : i32)
}
