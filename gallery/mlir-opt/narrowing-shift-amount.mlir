// mlir-opt-22 --pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8}): miscompile
// A shift by 8 is narrowed to 8 bits. The result is poison.
// Upstream: https://github.com/llvm/llvm-project/issues/218191
func.func @main() -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %c0_i32, %c0_i32 : i32
  %c8_i32 = arith.constant 8 : i32
  %1 = arith.shrsi %0, %c8_i32 : i32
  return %1 : i32
}
