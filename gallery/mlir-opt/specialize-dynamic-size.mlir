// mlir-opt-22 -linalg-specialize-generic-ops: invalid-output
// A generic op becomes a linalg.broadcast, which does not let a dynamic size stand for a static one.
func.func @main(%arg0: tensor<?xi32>, %arg1: tensor<1x4xi32>) -> tensor<1x4xi32> {
  %0 = "linalg.generic"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1>, indexing_maps = [affine_map<(a, b) -> (b)>, affine_map<(a, b) -> (a, b)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>]}> ({
  ^bb0(%arg2: i32, %arg3: i32):
    "linalg.yield"(%arg2) : (i32) -> ()
  }) : (tensor<?xi32>, tensor<1x4xi32>) -> tensor<1x4xi32>
  return %0 : tensor<1x4xi32>
}
