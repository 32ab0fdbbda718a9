// mlir-opt-22 -canonicalize: invalid-output
// A slice is taken from an inserted vector that is too narrow in a dimension without an offset.
func.func @f1(%arg0: vector<3x1xf32>, %arg1: vector<3x2xf32>) -> vector<2x2xf32> {
  %0 = "vector.insert_strided_slice"(%arg0, %arg1) <{offsets = [0, 0], strides = [1, 1]}> : (vector<3x1xf32>, vector<3x2xf32>) -> vector<3x2xf32>
  %1 = "vector.extract_strided_slice"(%0) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<3x2xf32>) -> vector<2x2xf32>
  return %1 : vector<2x2xf32>
}
