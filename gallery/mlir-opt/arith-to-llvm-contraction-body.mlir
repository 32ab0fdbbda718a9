// mlir-opt-22 -convert-arith-to-llvm: invalid-output
// The body of a named linalg contraction is converted, though it must consist of arith ops.
func.func @main(%arg0: memref<3x3xf32>, %arg1: memref<3xf32>) {
  "linalg.vecmat"(%arg1, %arg0, %arg1) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
    %0 = arith.mulf %arg2, %arg3 : f32
    %1 = arith.addf %arg4, %0 : f32
    "linalg.yield"(%1) : (f32) -> ()
  }) : (memref<3xf32>, memref<3x3xf32>, memref<3xf32>) -> ()
  return
}
