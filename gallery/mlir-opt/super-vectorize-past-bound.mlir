// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3})): miscompile
// A loop of two stores becomes one store of three lanes, with no mask.
// Upstream: https://github.com/llvm/llvm-project/issues/218120
func.func @main(%arg0: memref<4xi32>, %arg1: i32) {
  affine.for %arg2 = 0 to 2 {
    affine.store %arg1, %arg0[%arg2] : memref<4xi32>
  }
  return
}
