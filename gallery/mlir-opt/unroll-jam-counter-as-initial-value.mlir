// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam)): invalid-output
// An inner loop starts from the outer counter, whose copies are defined only inside that loop.
func.func @main(%arg0: index) {
  affine.for %arg1 = 0 to %arg0 {
    %0 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg1) -> (index) {
      %c0 = arith.constant 0 : index
      affine.yield %arg2 : index
    }
  }
  return
}
