func.func @driver() -> i64 {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %buffer = memref.alloca() : memref<5x5xf32>
  affine.for %i = 0 to 5 {
    affine.store %zero, %buffer[%i, %i] : memref<5x5xf32>
  }
  call @main(%one, %buffer) : (f32, memref<5x5xf32>) -> ()
  %result = affine.load %buffer[0, 0] : memref<5x5xf32>
  %number = arith.fptosi %result : f32 to i64
  return %number : i64
}
