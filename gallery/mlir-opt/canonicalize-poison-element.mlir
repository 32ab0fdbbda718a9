// mlir-opt-22 -canonicalize: crash
// The fold of tensor.from_elements puts a poison element into a dense constant.
func.func @main() -> tensor<2xi32> {
  %c0_i32 = arith.constant 0 : i32
  %0 = ub.poison : i32
  %1 = tensor.from_elements %c0_i32, %0 : tensor<2xi32>
  return %1 : tensor<2xi32>
}
