func.func @driver() -> i64 {
  %negative = arith.constant -3.0 : f32
  %result = call @main(%negative) : (f32) -> f32
  %bits = arith.bitcast %result : f32 to i32
  %number = arith.extui %bits : i32 to i64
  return %number : i64
}
