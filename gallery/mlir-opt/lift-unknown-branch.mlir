// mlir-opt-22 -lift-cf-to-scf: crash
// After the pass has refused a branch of another dialect, the heap is corrupt.
func.func @main(%arg0: i1) {
  "spirv.BranchConditional"(%arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^bb1:
  return
^bb2:
  return
}
