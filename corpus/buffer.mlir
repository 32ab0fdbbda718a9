// The caller's buffer, read and written.
func.func @accumulate(%cell: memref<i32>, %x: i32) {
  %old = memref.load %cell[] : memref<i32>
  %new = arith.addi %old, %x : i32
  memref.store %new, %cell[] : memref<i32>
  return
}
