// crash: an unreachable block uses the loop's value.
func.func @f() -> i32 attributes {mustprogress} {
  cf.br ^loop
^loop:
  %one = arith.constant 1 : i32
  cf.br ^loop
^orphan:
  return %one : i32
}
