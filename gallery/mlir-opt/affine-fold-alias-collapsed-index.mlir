// mlir-opt-22 -affine-fold-memref-alias-ops: invalid-output
// A store through a collapsed view gets indices that are not valid affine dimensions.
func.func @main(%arg0: memref<?x8xi32>, %arg1: i32) {
  %0 = "memref.collapse_shape"(%arg0) {reassociation = [[0, 1]]} : (memref<?x8xi32>) -> memref<?xi32>
  affine.for %arg2 = 0 to 32 {
    affine.store %arg1, %0[%arg2] : memref<?xi32>
  }
  return
}
