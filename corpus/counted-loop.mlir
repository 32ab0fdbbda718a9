// A loop of blocks, with a counter and a sum.
func.func @triangle(%n: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  cf.br ^test(%zero, %zero : i8, i8)
^test(%i: i8, %sum: i8):
  %more = arith.cmpi slt, %i, %n : i8
  cf.cond_br %more, ^body, ^done
^body:
  %next = arith.addi %i, %one : i8
  %total = arith.addi %sum, %next : i8
  cf.br ^test(%next, %total : i8, i8)
^done:
  return %sum : i8
}
