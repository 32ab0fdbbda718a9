// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3})): crash
// Vectorizing a loop with two inner loops uses freed memory.
func.func @main() {
  affine.for %arg0 = 0 to 4 {
    affine.for %arg1 = 0 to 1 {
      %0 = arith.index_cast %arg1 : index to i32
    }
    affine.for %arg2 = 0 to 1 {
    }
  }
  return
}
