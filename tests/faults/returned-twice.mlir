// double-free: the caller frees both results.
func.func @f() -> (memref<i32>, memref<i32>) {
  %b = memref.alloc() : memref<i32>
  return %b, %b : memref<i32>, memref<i32>
}
