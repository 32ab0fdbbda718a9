// mlir-opt-22 -convert-index-to-llvm: miscompile
// Dividing the greatest index by -1 overflows in the sdiv whose result is not selected, which is undefined.
func.func @main(%arg0: index, %arg1: index) {
  %0 = index.ceildivs %arg1, %arg0
  return
}
