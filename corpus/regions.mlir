// Structured control flow: a value carried round a loop, and chosen in it.
func.func @repeat(%x: i32, %doubles: i1) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %result = scf.for %i = %zero to %three step %one iter_args(%value = %x) -> (i32) {
    %next = scf.if %doubles -> (i32) {
      %sum = arith.addi %value, %value : i32
      scf.yield %sum : i32
    } else {
      %product = arith.muli %value, %x : i32
      scf.yield %product : i32
    }
    scf.yield %next : i32
  }
  return %result : i32
}
