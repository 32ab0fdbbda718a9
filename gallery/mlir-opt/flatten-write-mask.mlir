// mlir-opt-22 -flatten-memref: miscompile
// A vector.transfer_write loses its mask, and writes every lane.
func.func @main(%arg0: index, %arg1: memref<5x4xi32>, %arg2: vector<3xi1>, %arg3: vector<3xi32>) {
  "vector.transfer_write"(%arg3, %arg1, %arg0, %arg0, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 2, 1>, in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<3xi32>, memref<5x4xi32>, index, index, vector<3xi1>) -> ()
  return
}
