// mlir-opt-22 -control-flow-sink: invalid-output
// An index is sunk into an scf.if, where it is no longer a valid affine dimension or symbol.
func.func @main(%arg0: i32, %arg1: i1) {
  %0 = arith.index_cast %arg0 : i32 to index
  scf.if %arg1 {
    affine.for %arg2 = 0 to affine_map<(d0) -> (d0)>(%0) {
    }
  }
  return
}
