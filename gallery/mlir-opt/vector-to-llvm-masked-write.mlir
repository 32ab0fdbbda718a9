// mlir-opt-22 -convert-vector-to-llvm: invalid-output
// The bounds check of a masked write is built inside the vector.mask, which may hold only one op.
func.func @main(%arg0: tensor<5x2xi64>, %arg1: vector<1xi64>, %arg2: index, %arg3: vector<1xi1>) -> tensor<5x2xi64> {
  %0 = "vector.mask"(%arg3) ({
    %1 = "vector.transfer_write"(%arg1, %arg0, %arg2, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>, in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<1xi64>, tensor<5x2xi64>, index, index) -> tensor<5x2xi64>
    "vector.yield"(%1) : (tensor<5x2xi64>) -> ()
  }) : (vector<1xi1>) -> tensor<5x2xi64>
  return %0 : tensor<5x2xi64>
}
