// leak: %kept owns one buffer when the other dies.
func.func @f(%c: i1) {
  %a = memref.alloc() : memref<i32>
  cf.br ^second(%a : memref<i32>)
^second(%kept: memref<i32>):
  %b = memref.alloc() : memref<i32>
  %either = arith.select %c, %kept, %b : memref<i32>
  cf.br ^last(%kept : memref<i32>)
^last(%unused: memref<i32>):
  return
}
