// use-after-free: only the view is used in the second block.
func.func @f(%x: i32) {
  %zero = arith.constant 0 : index
  %b = memref.alloc() : memref<2xi32>
  %view = memref.cast %b : memref<2xi32> to memref<?xi32>
  cf.br ^use
^use:
  memref.store %x, %view[%zero] : memref<?xi32>
  return
}
