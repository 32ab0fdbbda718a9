// mlir-opt-22 --pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32}): miscompile
// An unsigned remainder is narrowed, though its operand fits only as a signed number.
func.func @main(%arg0: i32) -> index {
  %0 = arith.index_cast %arg0 : i32 to index
  %c9 = arith.constant 9 : index
  %1 = arith.remui %0, %c9 : index
  return %1 : index
}
