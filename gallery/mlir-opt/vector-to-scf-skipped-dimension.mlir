// mlir-opt-22 -convert-vector-to-scf: invalid-output
// A write that skips a dimension gets a unit dimension, and its mask gets it in the wrong place.
func.func @main(%arg0: memref<2x5x3xi32>, %arg1: index, %arg2: vector<2x3xf32>, %arg3: vector<2x3xi1>) {
  "vector.transfer_write"(%arg2, %arg0, %arg1, %arg1, %arg1, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 3, 1>, in_bounds = [true, false], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2)>}> : (vector<2x3xf32>, memref<2x5x3xi32>, index, index, index, vector<2x3xi1>) -> ()
  return
}
