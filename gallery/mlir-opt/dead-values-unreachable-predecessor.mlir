// mlir-opt-22 -remove-dead-values: invalid-output
// A dead block argument goes, but a predecessor, here an unreachable one, still passes it.
func.func @main(%arg0: i32, %arg1: i32) -> i32 {
  cf.br ^bb2(%arg1 : i32)
^bb1:
  cf.br ^bb2(%arg0 : i32)
^bb2(%0: i32):
  return %arg0 : i32
}
