func.func @main(%arg0: i8) -> index {
  %0 = arith.index_cast %arg0 : i8 to index
  return %0 : index
}
