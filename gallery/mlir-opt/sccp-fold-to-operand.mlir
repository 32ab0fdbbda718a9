// mlir-opt-22 -sccp: miscompile
// An op folds to a value that is not its operand, and keeps the first constant of that value.
// Upstream: https://github.com/llvm/llvm-project/pull/194372
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  cf.br ^bb1(%c0_i32 : i32)
^bb1(%0: i32):
  %1 = arith.xori %arg0, %0 : i32
  %2 = arith.xori %arg0, %1 : i32
  %3 = arith.cmpi slt, %0, %arg1 : i32
  cf.cond_br %3, ^bb1(%arg2 : i32), ^bb2
^bb2:
  return %2 : i32
}
