// mlir-opt-22 -canonicalize: miscompile
// A cast to i32 and back is dropped, and the truncation with it.
// Upstream: https://github.com/llvm/llvm-project/issues/90238
func.func @main(%arg0: index) -> index {
  %0 = arith.index_castui %arg0 : index to i32
  %1 = arith.index_castui %0 : i32 to index
  return %1 : index
}
