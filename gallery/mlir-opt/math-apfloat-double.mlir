// mlir-opt-22 -convert-math-to-apfloat: invalid-output
// The f64 operands of a math.fma are extended from 64 bits to 64 bits.
func.func @main(%arg0: f64) {
  %0 = math.fma %arg0, %arg0, %arg0 : f64
  return
}
