// mlir-opt-22 -affine-expand-index-ops-as-affine: invalid-output
// An operand that folds to the counter of a loop ends up as a symbol of an affine.apply.
func.func @main(%arg0: index) -> index {
  %0 = affine.for %arg1 = %arg0 to %arg0 step 2 iter_args(%arg2 = %arg0) -> (index) {
    %1 = arith.andi %arg1, %arg1 : index
    %2 = affine.linearize_index [%arg1, %arg1, %1] by (16, 4, 4) : index
    affine.yield %2 : index
  }
  return %0 : index
}
