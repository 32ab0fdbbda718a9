// mlir-opt-22 -canonicalize: crash
// The fold of affine.delinearize_index takes a poison operand for an integer.
func.func @main() -> index {
  %0 = ub.poison : index
  %1, %2 = affine.delinearize_index %0 into (16) : index, index
  return %1 : index
}
