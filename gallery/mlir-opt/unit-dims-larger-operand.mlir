// mlir-opt-22 -linalg-fold-unit-extent-dims: miscompile
// A subscript b + a becomes plain b, so an operand that may be longer than the loop must now match it.
func.func @main(%arg0: tensor<1x4xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x4xf32> {
  %0 = "linalg.generic"(%arg0, %arg1, %arg0) <{operandSegmentSizes = array<i32: 2, 1>, indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b + a)>, affine_map<(a, b) -> (a, b)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>]}> ({
  ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
    "linalg.yield"(%arg2) : (f32) -> ()
  }) : (tensor<1x4xf32>, tensor<1x?xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}
