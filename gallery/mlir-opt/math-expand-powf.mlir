// mlir-opt-22 -math-expand-ops: miscompile
// A power goes through the logarithm of its base, so -3 to the power of -3 comes out as NaN.
// Upstream: https://github.com/llvm/llvm-project/issues/132202
func.func @main(%arg0: f32) -> f32 {
  %0 = math.powf %arg0, %arg0 : f32
  return %0 : f32
}
