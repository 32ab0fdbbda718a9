// crash: one unreachable block leads to an earlier one.
func.func @f() {
  return
^first:
  return
^second:
  cf.br ^first
}
