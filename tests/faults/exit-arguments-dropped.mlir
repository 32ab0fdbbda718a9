// invalid-output: the loop's exit takes an argument.
func.func @f(%c: i1) attributes {mustprogress} {
  cf.br ^loop
^loop:
  cf.cond_br %c, ^loop, ^exit(%c : i1)
^exit(%r: i1):
  return
}
