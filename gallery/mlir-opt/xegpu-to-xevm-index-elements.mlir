// mlir-opt-22 -convert-xegpu-to-xevm: crash
// A loop carries a memref of indices, and its element is asked for its width.
func.func @f1(%arg0: i32, %arg1: memref<index>) {
  %0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (memref<index>) : i32 {
    scf.yield %arg3 : memref<index>
  }
  return
}
