// mlir-opt-22 -scf-parallel-loop-fusion: miscompile
// Two loops that store to one buffer at different subscripts are fused, and their iterations then race.
func.func @main(%arg0: index, %arg1: index, %arg2: memref<6x6xi32>, %arg3: i32) {
  "scf.parallel"(%arg1, %arg1, %arg0, %arg0, %arg1, %arg1) <{operandSegmentSizes = array<i32: 2, 2, 2, 0>}> ({
  ^bb0(%arg4: index, %arg5: index):
    %0 = arith.addi %arg5, %arg5 : index
    memref.store %arg3, %arg2[%arg4, %0] : memref<6x6xi32>
    "scf.reduce"() : () -> ()
  }) : (index, index, index, index, index, index) -> ()
  "scf.parallel"(%arg1, %arg1, %arg0, %arg0, %arg1, %arg1) <{operandSegmentSizes = array<i32: 2, 2, 2, 0>}> ({
  ^bb0(%arg6: index, %arg7: index):
    memref.store %arg3, %arg2[%arg6, %arg7] : memref<6x6xi32>
    "scf.reduce"() : () -> ()
  }) : (index, index, index, index, index, index) -> ()
  return
}
