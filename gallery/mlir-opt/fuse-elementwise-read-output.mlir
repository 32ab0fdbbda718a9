// mlir-opt-22 -linalg-fuse-elementwise-ops: miscompile
// A producer that adds to its output is fused into a consumer with one more loop, and adds on each iteration.
func.func @main(%arg0: tensor<2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2x3xi8>, %arg3: tensor<2x3x2xi8>) -> tensor<2x3x2xi8> {
  %0 = "linalg.generic"(%arg0, %arg1, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
    %1 = arith.addi %arg6, %arg4 : i8
    "linalg.yield"(%1) : (i8) -> ()
  }) : (tensor<2xi8>, tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi8>
  %2 = "linalg.generic"(%0, %arg2, %arg3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2, d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg7: i8, %arg8: i8, %arg9: i8):
    "linalg.yield"(%arg7) : (i8) -> ()
  }) : (tensor<2x2xi8>, tensor<2x2x3xi8>, tensor<2x3x2xi8>) -> tensor<2x3x2xi8>
  return %2 : tensor<2x3x2xi8>
}
