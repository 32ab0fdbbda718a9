// mlir-opt-22 -int-range-optimizations: crash
// Inferring the range of an affine ceildiv crashes when the divisor is zero.
func.func @main() {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (s0 ceildiv s0)>()[%c0]
  return
}
