// mlir-opt-22 -convert-scf-to-emitc: invalid-output
// An index that an scf.while carries is assigned, unconverted, to a variable of type size_t.
func.func @main(%arg0: i1, %arg1: index) {
  scf.while (%arg2 = %arg1) : (index) -> () {
    scf.condition(%arg0)
  } do {
    scf.yield %arg1 : index
  }
  return
}
