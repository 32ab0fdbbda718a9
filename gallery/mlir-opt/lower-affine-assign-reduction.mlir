// mlir-opt-22 -lower-affine: crash
// An affine.parallel reduces by assign, which has no identity, and a constant is built of nothing.
func.func @main(%arg0: index, %arg1: i32) {
  %0 = "affine.parallel"(%arg0) ({
  ^bb0(%arg2: index, %arg3: index):
    affine.yield %arg1 : i32
  }) {lowerBoundsMap = affine_map<()[s0] -> (s0, 0)>, lowerBoundsGroups = dense<[1, 1]> : tensor<2xi32>, upperBoundsMap = affine_map<() -> (3, 5)>, upperBoundsGroups = dense<[1, 1]> : tensor<2xi32>, steps = [1, 1], reductions = [3]} : (index) -> i32
  return
}
