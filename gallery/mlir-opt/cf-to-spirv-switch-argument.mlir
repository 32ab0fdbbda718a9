// mlir-opt-22 -convert-cf-to-spirv: invalid-output
// A block's argument is converted for one branch, and a cf.switch still passes it the old type.
func.func @main(%arg0: index, %arg1: i32) {
  cf.switch %arg1 : i32, [
    default: ^bb2(%arg0 : index),
    1: ^bb1
  ]
^bb1:
  cf.br ^bb2(%arg0 : index)
^bb2(%0: index):
  return
}
