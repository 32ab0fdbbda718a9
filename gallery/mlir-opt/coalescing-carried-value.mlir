// mlir-opt-22 -affine-loop-coalescing: crash
// Two affine loops that carry a value are joined, and an erased value is still used.
func.func @main(%arg0: i32) {
  %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (i32) {
    %1 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg0) -> (i32) {
      affine.yield %arg4 : i32
    }
    affine.yield %1 : i32
  }
  return
}
