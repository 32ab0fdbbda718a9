// mlir-opt-22 -finalize-memref-to-llvm: invalid-output
// A memref that a memref.alloca_scope returns is passed, unconverted, to an llvm.br.
func.func @f1(%arg0: memref<i32>) {
  %0 = memref.alloca_scope -> (memref<i32>) {
    memref.alloca_scope.return %arg0 : memref<i32>
  }
  return
}
