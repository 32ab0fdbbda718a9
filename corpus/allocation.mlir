// A fresh buffer, which the caller owns.
func.func @boxed(%x: i64) -> memref<i64> {
  %box = memref.alloc() : memref<i64>
  memref.store %x, %box[] : memref<i64>
  return %box : memref<i64>
}
