// mlir-opt-22 -arith-expand: miscompile
// The -1 that rounds an i128 quotient down is built as 2^64 - 1.
func.func @main(%arg0: i32) -> i128 {
  %0 = arith.extsi %arg0 : i32 to i128
  %c2_i128 = arith.constant 2 : i128
  %1 = arith.floordivsi %0, %c2_i128 : i128
  return %1 : i128
}
