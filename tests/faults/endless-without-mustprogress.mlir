// miscompile: the loop never ends when %c is true.
func.func @f(%c: i1) {
  cf.br ^loop
^loop:
  cf.cond_br %c, ^loop, ^exit
^exit:
  return
}
