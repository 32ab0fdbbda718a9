// mlir-opt-22 --pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries}): miscompile
// Outside the entry block, a tensor argument is updated in place although its old value is still used.
func.func @main(%arg0: tensor<3xi8>, %arg1: i8, %arg2: index) -> tensor<3xi8> {
  cf.br ^bb1
^bb1:
  %0 = "tensor.insert"(%arg1, %arg0, %arg2) : (i8, tensor<3xi8>, index) -> tensor<3xi8>
  return %arg0 : tensor<3xi8>
}
