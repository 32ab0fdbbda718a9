// mlir-opt-22 -convert-vector-to-xegpu: crash
// The conversion of a vector.load asks an index element for its width.
func.func @main(%arg0: index, %arg1: memref<?x2x4xindex>) -> vector<3xindex> {
  %0 = "vector.load"(%arg1, %arg0, %arg0, %arg0) : (memref<?x2x4xindex>, index, index, index) -> vector<3xindex>
  return %0 : vector<3xindex>
}
