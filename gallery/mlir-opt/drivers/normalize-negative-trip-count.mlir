func.func @driver() -> i64 {
  %zero = arith.constant 0 : index
  %initial = arith.constant 1 : i32
  %yielded = arith.constant 2 : i32
  %result = call @main(%zero, %initial, %yielded) : (index, i32, i32) -> i32
  %number = arith.extsi %result : i32 to i64
  return %number : i64
}
