// mlir-opt-22 -convert-scf-to-cf: miscompile
// The index of an scf.index_switch is cut to 32 bits.
// Upstream: https://github.com/llvm/llvm-project/pull/189230
func.func @main(%arg0: i32, %arg1: i32) -> i32 {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = scf.index_switch %c-9223372036854775808 -> i32
  case 0 {
    scf.yield %arg0 : i32
  }
  default {
    scf.yield %arg1 : i32
  }
  return %0 : i32
}
