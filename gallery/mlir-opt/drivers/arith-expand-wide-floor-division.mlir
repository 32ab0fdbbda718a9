// detour: -arith-int-range-narrowing=int-bitwidths-supported=64
func.func @driver() -> i64 {
  %dividend = arith.constant -1 : i32
  %half = arith.constant 64 : i128
  %result = call @main(%dividend) : (i32) -> i128
  %high = arith.shrsi %result, %half : i128
  %number = arith.trunci %high : i128 to i64
  return %number : i64
}
