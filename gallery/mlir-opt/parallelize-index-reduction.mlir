// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-parallelize{parallel-reductions=true})): invalid-output
// A sum of indices becomes a reduction of an affine.parallel, which does not take that type.
func.func @main(%arg0: index) {
  %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (index) {
    %1 = arith.addi %arg2, %arg0 : index
    affine.yield %1 : index
  }
  return
}
