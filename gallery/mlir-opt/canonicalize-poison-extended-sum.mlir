// mlir-opt-22 -canonicalize: crash
// The fold of arith.addui_extended asks a poison sum for its type.
func.func @main(%arg0: i32) -> i1 {
  %0 = ub.poison : i32
  %1, %2 = arith.addui_extended %0, %arg0 : i32, i1
  return %2 : i1
}
