// mlir-opt-22 -affine-fold-memref-alias-ops: crash
// An index modulo zero folds to something that is then taken for an integer.
func.func @main(%arg0: i32, %arg1: memref<8xi32, strided<[1], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %0 = "memref.expand_shape"(%arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 4>}> : (memref<8xi32, strided<[1], offset: ?>>) -> memref<2x4xi32, strided<[4, 1], offset: ?>>
  affine.store %arg0, %0[1, symbol(%c0) mod symbol(%c0)] : memref<2x4xi32, strided<[4, 1], offset: ?>>
  return
}
