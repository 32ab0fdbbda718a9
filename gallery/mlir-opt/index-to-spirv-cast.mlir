// mlir-opt-22 -convert-index-to-spirv: invalid-output
// A cast from i1 becomes a spirv.SConvert, which does not take that type.
func.func @main(%arg0: i1) {
  %0 = index.casts %arg0 : i1 to index
  return
}
