// miscompile: the caller sees what the loop stores.
func.func @f(%out: memref<i32>) {
  %k = arith.constant 77 : i32
  affine.for %i = 0 to 2 {
    memref.store %k, %out[] : memref<i32>
  }
  return
}
