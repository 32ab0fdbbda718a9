// crash: one unreachable block uses another's value.
func.func @f(%x: i32) -> i32 {
  return %x : i32
^first:
  %one = arith.constant 1 : i32
  return %x : i32
^second:
  return %one : i32
}
