// mlir-opt-22 -canonicalize: invalid-output
// A gather inside a vector.mask is rewritten to an op that cannot be masked.
func.func @main(%arg0: vector<1xi8>, %arg1: vector<1xi1>, %arg2: memref<1x1xi8>, %arg3: index) -> vector<1xi8> {
  %0 = arith.constant dense<[0]> : vector<1xindex>
  %1 = "vector.mask"(%arg1) ({
    %2 = "vector.gather"(%arg2, %arg3, %arg3, %0, %arg1, %arg0) : (memref<1x1xi8>, index, index, vector<1xindex>, vector<1xi1>, vector<1xi8>) -> vector<1xi8>
    "vector.yield"(%2) : (vector<1xi8>) -> ()
  }) : (vector<1xi1>) -> vector<1xi8>
  return %1 : vector<1xi8>
}
