func.func @driver() -> i64 {
  %below_half = arith.constant 0.49999997 : f32
  %result = call @main(%below_half) : (f32) -> f32
  %bits = arith.bitcast %result : f32 to i32
  %number = arith.extui %bits : i32 to i64
  return %number : i64
}
