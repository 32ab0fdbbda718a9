func.func @main(%arg0: index) -> f32 {
  %0 = arith.index_castui %arg0 : index to i64
  %1 = arith.sitofp %0 : i64 to f32
  return %1 : f32
}
