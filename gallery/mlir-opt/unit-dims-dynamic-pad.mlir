// mlir-opt-22 -linalg-fold-unit-extent-dims: crash
// A tensor.pad loses a unit dimension whose padding is a dynamic zero, and expanding its result again crashes.
func.func @main(%arg0: i64, %arg1: tensor<7x1xi64>) {
  %c0 = arith.constant 0 : index
  %0 = "tensor.pad"(%arg1, %c0) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_low = array<i64: 1, -9223372036854775808>, static_high = array<i64: 0, 0>}> ({
  ^bb0(%arg2: index, %arg3: index):
    "tensor.yield"(%arg0) : (i64) -> ()
  }) : (tensor<7x1xi64>, index) -> tensor<8x?xi64>
  return
}
