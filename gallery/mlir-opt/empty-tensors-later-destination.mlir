// mlir-opt-22 -eliminate-empty-tensors: invalid-output
// A tensor.empty in an scf.if is replaced by a slice of the result of that scf.if.
func.func @main(%arg0: tensor<1xf32>, %arg1: i1, %arg2: index) {
  %0 = scf.if %arg1 -> (tensor<1xf32>) {
    %1 = "tensor.empty"() : () -> tensor<1xf32>
    scf.yield %1 : tensor<1xf32>
  } else {
    scf.yield %arg0 : tensor<1xf32>
  }
  %2 = "tensor.insert_slice"(%0, %0, %arg2) <{static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 3>, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (tensor<1xf32>, tensor<1xf32>, index) -> tensor<1xf32>
  return
}
