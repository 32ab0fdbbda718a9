// mlir-opt-22 -xegpu-vector-linearize: invalid-output
// The -1 that marks poison in a shuffle's mask is scaled like an index.
func.func @main(%arg0: vector<2x9x1xi32>, %arg1: vector<4x9x1xi32>) -> vector<5x9x1xi32> {
  %0 = "vector.shuffle"(%arg1, %arg0) <{mask = array<i64: -1, 5, 3, 5, 4>}> : (vector<4x9x1xi32>, vector<2x9x1xi32>) -> vector<5x9x1xi32>
  return %0 : vector<5x9x1xi32>
}
