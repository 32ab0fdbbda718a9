// detour: --pass-pipeline=builtin.module(canonicalize,one-shot-bufferize{bufferize-function-boundaries})
func.func @driver() -> i64 {
  %old = arith.constant 2 : i8
  %new = arith.constant 1 : i8
  %place = arith.constant 2 : index
  %buffer = memref.alloca() : memref<3xi8>
  memref.store %old, %buffer[%place] : memref<3xi8>
  %view = memref.cast %buffer : memref<3xi8> to memref<3xi8, strided<[?], offset: ?>>
  %result = call @main(%view, %new, %place)
      : (memref<3xi8, strided<[?], offset: ?>>, i8, index) -> memref<3xi8, strided<[?], offset: ?>>
  %element = memref.load %result[%place] : memref<3xi8, strided<[?], offset: ?>>
  %number = arith.extsi %element : i8 to i64
  return %number : i64
}
