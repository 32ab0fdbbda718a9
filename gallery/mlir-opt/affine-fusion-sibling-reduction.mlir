// mlir-opt-22 -affine-loop-fusion: crash
// Fusing a reduction into a sibling loop uses the loop that it has just replaced.
func.func @main(%arg0: i32, %arg1: memref<8xi32>) {
  %0 = affine.for %arg2 = 0 to 6 iter_args(%arg3 = %arg0) -> (i32) {
    %1 = affine.load %arg1[%arg2] : memref<8xi32>
    affine.yield %arg0 : i32
  }
  %2 = affine.for %arg4 = 0 to 6 iter_args(%arg5 = %arg0) -> (i32) {
    %3 = affine.load %arg1[%arg4] : memref<8xi32>
    %4 = arith.addi %arg5, %3 : i32
    affine.yield %4 : i32
  }
  return
}
