func.func @main(%arg0: i32) {
  affine.parallel (%arg1) = (0) to (5) {
    %alloc = memref.alloc() : memref<i32>
    memref.store %arg0, %alloc[] : memref<i32>
  }
  return
}
