// mlir-opt-22 -convert-func-to-emitc: invalid-output
// The function becomes an emitc.func, whose parameters are not valid affine indices.
func.func @f1(%arg0: memref<5x5xi32>, %arg1: index) {
  %0 = affine.load %arg0[%arg1, %arg1] : memref<5x5xi32>
  return
}
