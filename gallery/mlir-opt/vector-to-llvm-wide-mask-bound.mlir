// mlir-opt-22 -convert-vector-to-llvm: miscompile
// The bound of a vector.create_mask is cut to 32 bits, so a large one sets no lane instead of all.
// Upstream: https://github.com/llvm/llvm-project/issues/113689
func.func @main(%arg0: index) -> vector<3x4xi1> {
  %0 = "vector.create_mask"(%arg0, %arg0) : (index, index) -> vector<3x4xi1>
  return %0 : vector<3x4xi1>
}
