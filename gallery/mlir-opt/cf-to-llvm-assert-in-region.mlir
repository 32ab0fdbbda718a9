// mlir-opt-22 -convert-cf-to-llvm: invalid-output
// A cf.assert becomes blocks inside an scf.if, which may have only one.
func.func @main(%arg0: i1) {
  scf.if %arg0 {
    cf.assert %arg0, "failed"
  }
  return
}
