// mlir-opt-22 -convert-vector-to-spirv: invalid-output
// The minimum of a vector of i1 becomes spirv.GL.SMin ops, which do not take that type.
func.func @main(%arg0: vector<4xi1>) {
  %0 = "vector.reduction"(%arg0) <{kind = #vector.kind<minsi>}> : (vector<4xi1>) -> i1
  return
}
