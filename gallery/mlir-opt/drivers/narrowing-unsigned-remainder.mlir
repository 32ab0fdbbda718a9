func.func @driver() -> i64 {
  %negative = arith.constant -1 : i32
  %result = call @main(%negative) : (i32) -> index
  %number = arith.index_cast %result : index to i64
  return %number : i64
}
