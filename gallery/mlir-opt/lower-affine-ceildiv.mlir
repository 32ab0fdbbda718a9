// mlir-opt-22 -lower-affine: miscompile
// A ceildiv negates its dividend, so the quotient of the least index comes out positive.
// Upstream: https://github.com/llvm/llvm-project/pull/215696
func.func @main() -> index {
  %c1 = arith.constant 1 : index
  %c63 = arith.constant 63 : index
  %0 = arith.shli %c1, %c63 : index
  %1 = affine.min affine_map<(d0) -> (d0 ceildiv 6)>(%0)
  return %1 : index
}
