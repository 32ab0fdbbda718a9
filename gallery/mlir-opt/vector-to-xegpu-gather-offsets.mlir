// mlir-opt-22 -convert-vector-to-xegpu: invalid-output
// An index is broadcast to the type of the offsets of a gather, which are i8.
func.func @main(%arg0: index, %arg1: memref<4xi16>, %arg2: vector<3xi8>, %arg3: vector<3xi1>, %arg4: vector<3xi16>) -> vector<3xi16> {
  %0 = "vector.gather"(%arg1, %arg0, %arg2, %arg3, %arg4) : (memref<4xi16>, index, vector<3xi8>, vector<3xi1>, vector<3xi16>) -> vector<3xi16>
  return %0 : vector<3xi16>
}
