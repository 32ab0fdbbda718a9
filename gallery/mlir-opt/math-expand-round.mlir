// mlir-opt-22 -math-expand-ops: miscompile
// Rounding adds 0.5 and truncates, so 0.49999997 comes out as 1.
func.func @main(%arg0: f32) -> f32 {
  %0 = math.roundeven %arg0 : f32
  return %0 : f32
}
