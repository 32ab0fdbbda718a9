// mlir-opt-22 -xegpu-blocking: miscompile
// A transfer loses a leading dimension of one lane, and with it the bounds check of that dimension.
func.func @main(%arg0: i32, %arg1: tensor<?x3xi32>, %arg2: index) -> vector<1x2xi32> {
  %0 = "vector.transfer_read"(%arg1, %arg2, %arg2, %arg0) <{operandSegmentSizes = array<i32: 1, 2, 1, 0>, in_bounds = [false, false], permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<?x3xi32>, index, index, i32) -> vector<1x2xi32>
  return %0 : vector<1x2xi32>
}
