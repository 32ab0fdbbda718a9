// mlir-opt-22 -convert-vector-to-spirv: invalid-output
// An insert into a vector of one index becomes a spirv.CompositeInsert into a scalar.
func.func @main(%arg0: index, %arg1: vector<1xindex>) {
  %c0 = arith.constant 0 : index
  %0 = "vector.insert"(%arg0, %arg1, %c0) <{static_position = array<i64: -9223372036854775808>}> : (index, vector<1xindex>, index) -> vector<1xindex>
  return
}
