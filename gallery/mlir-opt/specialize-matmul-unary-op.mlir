// mlir-opt-22 -linalg-specialize-generic-ops: miscompile
// A generic op is taken for a batch matmul, and the math.cttz of one factor is lost.
// Upstream: https://github.com/llvm/llvm-project/issues/197178
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @main(%arg0: tensor<3x2x1xi8>, %arg1: tensor<3x1x3xi8>, %arg2: tensor<3x2x3xi8>) -> tensor<3x2x3xi8> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<3x2x1xi8>, tensor<3x1x3xi8>) outs(%arg2 : tensor<3x2x3xi8>) {
  ^bb0(%in: i8, %in_0: i8, %out: i8):
    %1 = math.cttz %in : i8
    %2 = arith.muli %1, %in_0 : i8
    %3 = arith.addi %out, %2 : i8
    linalg.yield %3 : i8
  } -> tensor<3x2x3xi8>
  return %0 : tensor<3x2x3xi8>
}
