// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2})): invalid-output
// A store to one place in every iteration becomes a transfer_write with a broadcast dimension.
func.func @main(%arg0: memref<5x1xi32>, %arg1: i32, %arg2: index) {
  affine.for %arg3 = 0 to 1 {
    affine.store %arg1, %arg0[%arg2, 0] : memref<5x1xi32>
  }
  return
}
