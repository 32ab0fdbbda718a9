// mlir-opt-22 -convert-vector-to-spirv: invalid-output
// A masked reduction is expanded inside its vector.mask, which may hold only one op.
func.func @main(%arg0: vector<4xi32>, %arg1: vector<4xi1>) {
  %0 = "vector.mask"(%arg1) ({
    %1 = "vector.reduction"(%arg0) <{kind = #vector.kind<add>}> : (vector<4xi32>) -> i32
    "vector.yield"(%1) : (i32) -> ()
  }) : (vector<4xi1>) -> i32
  return
}
