// mlir-opt-22 -convert-scf-to-spirv: invalid-output
// An scf.while that forwards an i64 stays unconverted, but loses its scf.yield.
func.func @main(%arg0: i1, %arg1: i64) {
  %0 = scf.while : () -> i64 {
    scf.condition(%arg0) %arg1 : i64
  } do {
  ^bb0(%arg2: i64):
    scf.yield
  }
  return
}
