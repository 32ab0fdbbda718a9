// crash: only the second edge uses the constant.
func.func @f(%c: i1, %x: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.cond_br %c, ^join(%x : i32), ^join(%one : i32)
^join(%r: i32):
  return %r : i32
}
