// mlir-opt-22 -remove-dead-values: invalid-output
// The llvm.return of a private llvm.func loses its operand, but the function keeps its result.
llvm.func @f1(%arg0: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %arg0 : i32
}
