// mlir-opt-22 -convert-vector-to-llvm: invalid-output
// The -1 that marks poison in a shuffle's mask becomes the position of an llvm.extractvalue.
func.func @main(%arg0: vector<4x1x2xf32>, %arg1: vector<9x1x2xf32>) -> vector<13x1x2xf32> {
  %0 = "vector.shuffle"(%arg1, %arg0) <{mask = array<i64: -1, 12, -1, 12, 5, 7, 0, 3, 4, 1, 4, 3, 11>}> : (vector<9x1x2xf32>, vector<4x1x2xf32>) -> vector<13x1x2xf32>
  return %0 : vector<13x1x2xf32>
}
