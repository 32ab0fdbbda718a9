// mlir-opt-22 -convert-math-to-apfloat: crash
// The conversion of a math.fma asks a vector for its width.
func.func @main(%arg0: vector<2xf32>) {
  %0 = math.fma %arg0, %arg0, %arg0 : vector<2xf32>
  return
}
