// mlir-opt-22 -affine-expand-index-ops-as-affine: crash
// A poison operand is taken for an integer when constants are folded into an affine map.
func.func @main(%arg0: index, %arg1: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%0, %arg0, %arg1] by (3, 4) : index
  return %1 : index
}
