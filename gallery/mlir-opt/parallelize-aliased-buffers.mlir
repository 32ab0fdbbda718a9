// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-parallelize)): miscompile
// A loop is made parallel, though each iteration reads through an alias what the one before wrote.
// Upstream: https://github.com/llvm/llvm-project/pull/197081
func.func @main(%arg0: index, %arg1: memref<3xi32>, %arg2: index, %arg3: index) {
  %0 = scf.for %arg4 = %arg2 to %arg3 step %arg3 iter_args(%arg5 = %arg1) -> (memref<3xi32>) {
    affine.for %arg6 = %arg0 to 2 {
      %1 = affine.load %arg5[%arg6] : memref<3xi32>
      affine.store %1, %arg1[%arg6 + 1] : memref<3xi32>
    }
    scf.yield %arg5 : memref<3xi32>
  }
  return
}
