func.func @driver() -> i64 {
  %initial = arith.constant -6 : i32
  %lower = arith.constant 7 : i32
  %step = arith.constant 3 : i32
  %result = call @main(%initial, %lower, %step) : (i32, i32, i32) -> i32
  %number = arith.extsi %result : i32 to i64
  return %number : i64
}
