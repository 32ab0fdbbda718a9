// leak: the caller drops the result.
func.func private @make() -> memref<i32> {
  %b = memref.alloc() : memref<i32>
  return %b : memref<i32>
}
func.func @f() {
  %b = call @make() : () -> memref<i32>
  return
}
