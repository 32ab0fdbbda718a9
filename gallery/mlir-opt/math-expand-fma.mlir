// mlir-opt-22 -math-expand-ops: miscompile
// A fused multiply-add becomes a product and a sum, and so rounds twice.
func.func @main(%arg0: f32, %arg1: f32) -> f32 {
  %0 = math.fma %arg1, %arg0, %arg0 : f32
  return %0 : f32
}
