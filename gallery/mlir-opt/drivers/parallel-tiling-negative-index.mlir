func.func @driver() -> i64 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %lower = arith.constant -1 : index
  %upper = arith.constant 1 : index
  %step = arith.constant 2 : index
  %buffer = memref.alloca() : memref<i32>
  memref.store %zero, %buffer[] : memref<i32>
  call @main(%buffer, %one, %upper, %lower, %step) : (memref<i32>, i32, index, index, index) -> ()
  %result = memref.load %buffer[] : memref<i32>
  %number = arith.extsi %result : i32 to i64
  return %number : i64
}
