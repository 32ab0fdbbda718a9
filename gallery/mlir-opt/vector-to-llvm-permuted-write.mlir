// mlir-opt-22 -convert-vector-to-llvm: miscompile
// A write along the first dimension gets a mask made from the bounds of the last.
#map = affine_map<(d0, d1) -> (d0)>
func.func @main(%arg0: memref<4x4xi64>, %arg1: vector<4xi64>, %arg2: index, %arg3: index) {
  vector.transfer_write %arg1, %arg0[%arg2, %arg3] {permutation_map = #map} : vector<4xi64>, memref<4x4xi64>
  return
}
