// crash: the paths end in two returns.
func.func @f(%c: i1, %x: i32) {
  %b = memref.alloc() : memref<i32>
  cf.cond_br %c, ^left, ^right
^left:
  memref.store %x, %b[] : memref<i32>
  return
^right:
  return
}
