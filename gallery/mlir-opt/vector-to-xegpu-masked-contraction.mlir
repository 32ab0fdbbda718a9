// mlir-opt-22 -convert-vector-to-xegpu: invalid-output
// A masked contraction becomes an xegpu.dpas, which a vector.mask may not hold.
func.func @main(%arg0: vector<4x2xi32>, %arg1: vector<2x3xi32>, %arg2: vector<4x2x3xi1>, %arg3: vector<4x3xi32>) -> vector<4x3xi32> {
  %0 = "vector.mask"(%arg2) ({
    %1 = "vector.contract"(%arg0, %arg1, %arg3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>, #vector.iterator_type<parallel>]}> : (vector<4x2xi32>, vector<2x3xi32>, vector<4x3xi32>) -> vector<4x3xi32>
    "vector.yield"(%1) : (vector<4x3xi32>) -> ()
  }) : (vector<4x2x3xi1>) -> vector<4x3xi32>
  return %0 : vector<4x3xi32>
}
