// mlir-opt-22 -math-expand-ops: miscompile
// The ceiling of -0.5 comes out as +0.
// Upstream: https://github.com/llvm/llvm-project/issues/218111
func.func @main(%arg0: f32) -> f32 {
  %0 = math.ceil %arg0 : f32
  return %0 : f32
}
