// mlir-opt-22 -one-shot-bufferize: crash
// In unreachable code, an op is its own output, and the search for its buffer's type overflows the stack.
func.func @main(%arg0: tensor<3xi8>) {
  return
^bb1:
  %0 = "linalg.generic"(%arg0, %arg0, %0) <{operandSegmentSizes = array<i32: 2, 1>, indexing_maps = [affine_map<(a) -> (a)>, affine_map<(a) -> (a)>, affine_map<(a) -> (a)>], iterator_types = [#linalg.iterator_type<parallel>]}> ({
  ^bb0(%arg1: i8, %arg2: i8, %arg3: i8):
    "linalg.yield"(%arg3) : (i8) -> ()
  }) : (tensor<3xi8>, tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return
}
