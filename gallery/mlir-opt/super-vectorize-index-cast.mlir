// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3})): invalid-output
// An index.casts is given vectors, which it does not take.
func.func @main(%arg0: index) {
  affine.for %arg1 = 0 to 2 {
    %0 = index.casts %arg0 : index to i32
  }
  return
}
