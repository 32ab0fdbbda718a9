// mlir-opt-22 -convert-math-to-spirv: invalid-output
// A power of bf16 values gets a spirv.Constant of type f32 with a bf16 value.
func.func @main(%arg0: bf16) {
  %0 = math.powf %arg0, %arg0 : bf16
  return
}
