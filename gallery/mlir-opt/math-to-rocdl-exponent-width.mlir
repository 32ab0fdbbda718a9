// mlir-opt-22 -convert-math-to-rocdl: invalid-output
// Two math.fpowi ops with exponents of different widths call one declaration.
func.func @main(%arg0: i32, %arg1: i8, %arg2: f32) {
  %0 = math.fpowi %arg2, %arg0 : f32, i32
  %1 = math.fpowi %0, %arg1 : f32, i8
  return
}
