// mlir-opt-22 -convert-linalg-to-std: invalid-output
// Two ops without a library name call one declaration, though their operand types differ.
func.func @main(%arg0: memref<i32>, %arg1: memref<3xi32>) {
  "linalg.generic"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>, indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []}> ({
  ^bb0(%arg2: i32, %arg3: i32):
    "linalg.yield"(%arg2) : (i32) -> ()
  }) : (memref<i32>, memref<i32>) -> ()
  "linalg.generic"(%arg1, %arg1) <{operandSegmentSizes = array<i32: 1, 1>, indexing_maps = [affine_map<(a) -> (a)>, affine_map<(a) -> (a)>], iterator_types = [#linalg.iterator_type<parallel>]}> ({
  ^bb0(%arg4: i32, %arg5: i32):
    "linalg.yield"(%arg4) : (i32) -> ()
  }) : (memref<3xi32>, memref<3xi32>) -> ()
  return
}
