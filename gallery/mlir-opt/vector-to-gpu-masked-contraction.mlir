// mlir-opt-22 -convert-vector-to-gpu: invalid-output
// The operands of a masked contraction are transposed inside the vector.mask, which may hold only one op.
func.func @main(%arg0: vector<1x4xi32>, %arg1: vector<3x1xi32>, %arg2: vector<4x3xi32>, %arg3: vector<4x3x1xi1>) -> vector<4x3xi32> {
  %0 = "vector.mask"(%arg3) ({
    %1 = "vector.contract"(%arg0, %arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>]}> : (vector<1x4xi32>, vector<3x1xi32>, vector<4x3xi32>) -> vector<4x3xi32>
    "vector.yield"(%1) : (vector<4x3xi32>) -> ()
  }) : (vector<4x3x1xi1>) -> vector<4x3xi32>
  return %0 : vector<4x3xi32>
}
