// mlir-opt-22 -llvm-legalize-for-export: invalid-output
// A cf.cond_br with one successor twice gets an llvm.br, which is made to pass a memref.
func.func @main(%arg0: memref<i32>, %arg1: i1) {
  cf.cond_br %arg1, ^bb1(%arg0 : memref<i32>), ^bb1(%arg0 : memref<i32>)
^bb1(%0: memref<i32>):
  return
}
