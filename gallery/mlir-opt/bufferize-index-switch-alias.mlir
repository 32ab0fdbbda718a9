// mlir-opt-22 --pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries}): miscompile
// The result of an scf.index_switch is updated in place, although the tensor that it yields is still used.
func.func @main(%arg0: tensor<3xi8>, %arg1: i8, %arg2: index) -> tensor<3xi8> {
  %0 = scf.index_switch %arg2 -> tensor<3xi8>
  default {
    scf.yield %arg0 : tensor<3xi8>
  }
  %1 = "tensor.insert"(%arg1, %0, %arg2) : (i8, tensor<3xi8>, index) -> tensor<3xi8>
  return %arg0 : tensor<3xi8>
}
