// mlir-opt-22 -convert-arith-to-spirv: invalid-output
// A sum of i1 values becomes a spirv.IAdd, which does not take that type.
func.func @main(%arg0: i1) {
  %0 = arith.addi %arg0, %arg0 : i1
  return
}
