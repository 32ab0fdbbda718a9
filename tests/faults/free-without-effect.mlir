// leak: the store keeps the buffer, but nothing keeps its free.
func.func @f(%x: i32) {
  %b = memref.alloc() : memref<i32>
  memref.store %x, %b[] : memref<i32>
  memref.dealloc %b : memref<i32>
  return
}
