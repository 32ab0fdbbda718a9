// mlir-opt-22 -convert-to-llvm: invalid-output
// A vector.to_elements of two dimensions becomes llvm.extractelement ops on an array.
func.func @main(%arg0: vector<4x2xf64>) -> f64 {
  %0, %1, %2, %3, %4, %5, %6, %7 = "vector.to_elements"(%arg0) : (vector<4x2xf64>) -> (f64, f64, f64, f64, f64, f64, f64, f64)
  return %5 : f64
}
