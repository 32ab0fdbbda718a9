// mlir-opt-22 -convert-arith-to-llvm: invalid-output
// A constant in a loop becomes a cast of an LLVM constant, which is not a valid affine symbol.
func.func @main(%arg0: memref<5xi32>, %arg1: i32, %arg2: index) {
  scf.for %arg3 = %arg2 to %arg2 step %arg2 {
    %c0 = arith.constant 0 : index
    affine.store %arg1, %arg0[symbol(%c0)] : memref<5xi32>
  }
  return
}
