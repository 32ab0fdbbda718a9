// mlir-opt-22 -convert-vector-to-scf: invalid-output
// A masked write is lowered inside its vector.mask, which may hold only one maskable op.
func.func @main(%arg0: memref<2x2xi32>, %arg1: vector<2xi32>, %arg2: index, %arg3: vector<2xi1>) {
  "vector.mask"(%arg3) ({
    "vector.transfer_write"(%arg1, %arg0, %arg2, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>, in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d0)>}> : (vector<2xi32>, memref<2x2xi32>, index, index) -> ()
    "vector.yield"() : () -> ()
  }) : (vector<2xi1>) -> ()
  return
}
