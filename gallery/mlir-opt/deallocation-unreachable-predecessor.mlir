// mlir-opt-22 -ownership-based-buffer-deallocation: invalid-output
// A block gains an ownership flag, which an unreachable predecessor does not pass.
func.func @main(%arg0: memref<i32>) {
  cf.br ^bb1(%arg0 : memref<i32>)
^bb1(%0: memref<i32>):
  return
^bb2:
  cf.br ^bb1(%arg0 : memref<i32>)
}
