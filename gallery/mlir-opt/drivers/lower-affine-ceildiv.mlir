// detour: -canonicalize
func.func @driver() -> i64 {
  %result = call @main() : () -> index
  %number = arith.index_cast %result : index to i64
  return %number : i64
}
