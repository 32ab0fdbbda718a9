// mlir-opt-22 -linalg-specialize-generic-ops: miscompile
// A generic op is taken for a convolution although its body also stores, and the store is lost.
func.func @main(%arg0: memref<i32>, %arg1: tensor<1x2xi32>, %arg2: tensor<1x1xi32>, %arg3: i32) {
  %0 = "linalg.generic"(%arg1, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>, indexing_maps = [affine_map<(a, b, c, d) -> (a + c, b + d)>, affine_map<(a, b, c, d) -> (c, d)>, affine_map<(a, b, c, d) -> (a, b)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>]}> ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
    %1 = arith.muli %arg4, %arg5 : i32
    memref.store %arg3, %arg0[] : memref<i32>
    %2 = arith.addi %arg6, %1 : i32
    "linalg.yield"(%2) : (i32) -> ()
  }) : (tensor<1x2xi32>, tensor<1x2xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return
}
