// mlir-opt-22 --pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries}): invalid-output
// A branch has one successor twice, and only the first edge gets a buffer for its tensor.
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: i1) -> tensor<3xi32> {
  cf.cond_br %arg2, ^bb1(%arg1 : tensor<3xi32>), ^bb1(%arg0 : tensor<3xi32>)
^bb1(%0: tensor<3xi32>):
  return %0 : tensor<3xi32>
}
