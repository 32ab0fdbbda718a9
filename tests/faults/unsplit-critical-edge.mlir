// use-after-free: the buffer dies on the edge to ^join, but not on the other.
func.func @f(%c: i1, %x: i32) {
  %b = memref.alloc() : memref<i32>
  cf.cond_br %c, ^join, ^use
^use:
  memref.store %x, %b[] : memref<i32>
  cf.cond_br %c, ^join, ^exit
^join:
  return
^exit:
  return
}
