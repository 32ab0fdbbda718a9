// mlir-opt-22 -linalg-fuse-elementwise-ops: miscompile
// A producer with a call in its body is copied into its consumer and also kept, so the call runs twice.
// Upstream: https://github.com/llvm/llvm-project/pull/170036
func.func private @external1()
func.func @main(%arg0: f64, %arg1: tensor<1xf64>, %arg2: tensor<1x1xf64>, %arg3: tensor<1x1xf64>, %arg4: tensor<1x1xf64>) -> tensor<1xf64> {
  %0 = arith.constant dense<-2.0> : tensor<1x1xf64>
  %1, %2 = "linalg.generic"(%0, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 2>, indexing_maps = [affine_map<(a, b) -> (b, a)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>]}> ({
  ^bb0(%arg5: f64, %arg6: f64, %arg7: f64):
    func.call @external1() : () -> ()
    "linalg.yield"(%arg5, %arg5) : (f64, f64) -> ()
  }) : (tensor<1x1xf64>, tensor<1x1xf64>, tensor<1x1xf64>) -> (tensor<1x1xf64>, tensor<1x1xf64>)
  %3 = "linalg.generic"(%1, %arg0, %arg2, %arg1) <{operandSegmentSizes = array<i32: 3, 1>, indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> ()>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>]}> ({
  ^bb0(%arg8: f64, %arg9: f64, %arg10: f64, %arg11: f64):
    "linalg.yield"(%arg11) : (f64) -> ()
  }) : (tensor<1x1xf64>, f64, tensor<1x1xf64>, tensor<1xf64>) -> tensor<1xf64>
  return %3 : tensor<1xf64>
}
