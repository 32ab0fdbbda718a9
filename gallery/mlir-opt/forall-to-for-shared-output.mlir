// mlir-opt-22 -scf-forall-to-for: crash
// An scf.forall with a shared output becomes a loop without results, and its result is used after it is gone.
func.func @main(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %0 = "scf.forall"(%arg0) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 1>, staticStep = array<i64: 2>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%arg1: index, %arg2: tensor<2x1xf32>):
    "scf.forall.in_parallel"() ({
    ^bb0:
    }) : () -> ()
  }) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}
