func.func @driver() -> i64 {
  %tiny = arith.constant 0x80000001 : f32
  %factor = arith.constant 1.5 : f32
  %result = call @main(%tiny, %factor) : (f32, f32) -> f32
  %bits = arith.bitcast %result : f32 to i32
  %number = arith.extui %bits : i32 to i64
  return %number : i64
}
