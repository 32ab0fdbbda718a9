// detour: -convert-vector-to-llvm=force-32bit-vector-indices=false
func.func @driver() -> i64 {
  %bound = arith.constant 9223372036854775807 : index
  %mask = call @main(%bound) : (index) -> vector<3x4xi1>
  %lane = vector.extract %mask[0, 0] : i1 from vector<3x4xi1>
  %number = arith.extui %lane : i1 to i64
  return %number : i64
}
