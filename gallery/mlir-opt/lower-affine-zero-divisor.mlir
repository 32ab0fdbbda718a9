// mlir-opt-22 -lower-affine: invalid-output
// A division by a constant zero is refused, but the half-lowered affine.if stays, with an scf.yield in it.
func.func @main(%arg0: index) {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%arg0)[%c0]
  affine.if affine_set<()[s0] : (s0 >= 0)>()[%0] {
  }
  return
}
