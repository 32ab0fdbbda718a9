// mlir-opt-22 -xegpu-vector-linearize: invalid-output
// A gather is expanded inside a vector.mask, which may hold only one op.
func.func @main(%arg0: index, %arg1: memref<4xi8>, %arg2: vector<2xi1>, %arg3: vector<2xi8>, %arg4: vector<2xindex>) -> vector<2xi8> {
  %0 = "vector.mask"(%arg2) ({
    %1 = "vector.gather"(%arg1, %arg0, %arg4, %arg2, %arg3) : (memref<4xi8>, index, vector<2xindex>, vector<2xi1>, vector<2xi8>) -> vector<2xi8>
    "vector.yield"(%1) : (vector<2xi8>) -> ()
  }) : (vector<2xi1>) -> vector<2xi8>
  return %0 : vector<2xi8>
}
