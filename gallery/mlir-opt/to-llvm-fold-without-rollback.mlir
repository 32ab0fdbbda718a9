// mlir-opt-22 --pass-pipeline=builtin.module(convert-to-llvm{allow-pattern-rollback=false}): crash
// A tensor.from_elements folds to a constant that cannot be converted, and undoing the fold is a fatal error.
func.func @main() {
  %c0_i32 = arith.constant 0 : i32
  %0 = "tensor.from_elements"(%c0_i32, %c0_i32, %c0_i32) : (i32, i32, i32) -> tensor<1x3xi32>
  return
}
