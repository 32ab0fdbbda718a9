// mlir-opt-22 --pass-pipeline=builtin.module(func.func(affine-loop-normalize{promote-single-iter=true})): miscompile
// A loop whose trip count is the least of 1 and -1 is taken to run once.
func.func @main(%arg0: index, %arg1: i32, %arg2: i32) -> i32 {
  %0 = affine.for %arg3 = 3 to min affine_map<(d0)[s0] -> (4, s0 + d0 * -1)>(%arg0)[%arg0] step 2 iter_args(%arg4 = %arg1) -> (i32) {
    affine.yield %arg2 : i32
  }
  return %0 : i32
}
