// A switch whose cases each have a block of their own.
func.func @apply(%opcode: i32, %x: i64) -> i64 {
  cf.switch %opcode : i32, [
    default: ^same,
    0: ^double,
    1: ^square
  ]
^same:
  return %x : i64
^double:
  %sum = arith.addi %x, %x : i64
  return %sum : i64
^square:
  %product = arith.muli %x, %x : i64
  return %product : i64
}
