// mlir-opt-22 -finalize-memref-to-llvm: invalid-output
// A memref.alloca_scope becomes blocks inside an scf.while, whose regions may have only one.
func.func @main(%arg0: i1) {
  scf.while : () -> () {
    scf.condition(%arg0)
  } do {
    memref.alloca_scope {
    }
    scf.yield
  }
  return
}
