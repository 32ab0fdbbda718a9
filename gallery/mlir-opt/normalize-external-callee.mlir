// mlir-opt-22 -normalize-memrefs: invalid-output
// An external function's parameter loses its layout, but the call still passes the strided view.
func.func private @external1(memref<3xi8, strided<[1], offset: 1>>)
func.func @main(%arg0: memref<4xi8>) {
  %0 = memref.subview %arg0[1] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1], offset: 1>>
  call @external1(%0) : (memref<3xi8, strided<[1], offset: 1>>) -> ()
  return
}
