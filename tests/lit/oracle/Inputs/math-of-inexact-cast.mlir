func.func @main(%arg0: f32, %arg1: i32) {
  %0 = math.fpowi %arg0, %arg1 : f32, i32
  %1 = arith.fptoui %0 : f32 to i32
  %2 = math.fpowi %arg0, %1 : f32, i32
  return
}
