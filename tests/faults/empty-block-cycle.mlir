// hang: the empty block is its own target.
func.func @f() {
  cf.br ^loop
^loop:
  cf.br ^loop
}
