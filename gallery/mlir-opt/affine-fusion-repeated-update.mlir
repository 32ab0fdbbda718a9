// mlir-opt-22 -affine-loop-fusion: miscompile
// A loop that updates a buffer in place is copied into its consumer and also kept, so it adds twice.
// Upstream: https://github.com/llvm/llvm-project/issues/210490
func.func @main(%arg0: f32, %arg1: memref<5x5xf32>) {
  memref.copy %arg1, %arg1 : memref<5x5xf32> to memref<5x5xf32>
  affine.for %arg2 = 0 to 4 {
    %0 = memref.load %arg1[%arg2, %arg2] : memref<5x5xf32>
    %1 = arith.addf %0, %arg0 : f32
    affine.store %1, %arg1[%arg2, %arg2] : memref<5x5xf32>
  }
  affine.for %arg3 = 0 to 4 step 2 {
    %2 = affine.load %arg1[%arg3, %arg3] : memref<5x5xf32>
  }
  return
}
