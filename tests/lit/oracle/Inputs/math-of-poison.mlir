func.func @main(%arg0: f32) {
  %0 = ub.poison : i32
  %1 = math.fpowi %arg0, %0 : f32, i32
  return
}
