// miscompile: the exit that is taken decides the result.
func.func @f(%c: i1) -> i1 attributes {mustprogress} {
  %false = arith.constant false
  %true = arith.constant true
  cf.br ^head
^head:
  cf.cond_br %c, ^exit(%true : i1), ^latch
^latch:
  cf.cond_br %c, ^head, ^exit(%false : i1)
^exit(%r: i1):
  return %r : i1
}
