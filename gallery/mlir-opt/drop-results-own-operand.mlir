// mlir-opt-22 -drop-equivalent-buffer-results: crash
// In unreachable code, the result of a call is replaced by its operand, which is that result.
func.func private @f1(%arg0: i1) -> i1 {
  return %arg0 : i1
}
func.func @main() {
  return
^bb1:
  %0 = call @f1(%0) : (i1) -> i1
  return
}
