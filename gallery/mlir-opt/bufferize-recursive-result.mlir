// mlir-opt-22 --pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries}): invalid-output
// The result of a recursive function gets one buffer type, and that of its call another.
func.func @main() -> tensor<1x1xf32> {
  %0 = call @main() : () -> tensor<1x1xf32>
  %1 = arith.constant dense<2.0> : tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}
