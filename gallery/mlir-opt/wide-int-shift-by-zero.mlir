// mlir-opt-22 -arith-emulate-wide-int: miscompile
// A shift by zero shifts one half by its full width. The result is poison.
// Upstream: https://github.com/llvm/llvm-project/pull/198457
func.func @main(%arg0: i32) -> i1 {
  %0 = arith.extui %arg0 : i32 to i64
  %1 = arith.shrui %0, %0 : i64
  %2 = arith.cmpi sgt, %1, %0 : i64
  return %2 : i1
}
