// mlir-opt-22 -flatten-memref: invalid-output
// The memref is flattened under a store of a vector that keeps its two dimensions.
func.func @main(%arg0: memref<3x1xi32>, %arg1: vector<3x1xi32>, %arg2: index) {
  "vector.store"(%arg1, %arg0, %arg2, %arg2) : (vector<3x1xi32>, memref<3x1xi32>, index, index) -> ()
  return
}
