func.func @driver() -> i64 {
  %unused = arith.constant 0 : i32
  %initial = arith.constant 1 : index
  %result = call @main(%unused, %initial) : (i32, index) -> index
  %number = arith.index_cast %result : index to i64
  return %number : i64
}
