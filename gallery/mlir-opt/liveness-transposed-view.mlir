// mlir-opt-22 -optimize-allocation-liveness: use-after-free
// A memref.transpose does not count as a view, so its buffer is freed before a load through it.
// Upstream: https://github.com/llvm/llvm-project/pull/215331
func.func @main(%arg0: index, %arg1: i16, %arg2: index) {
  %0 = memref.alloc(%arg0) : memref<1x2x?x2xi16>
  memref.store %arg1, %0[%arg2, %arg2, %arg2, %arg2] : memref<1x2x?x2xi16>
  %1 = "memref.transpose"(%0) {permutation = affine_map<(d0, d1, d2, d3) -> (d3, d1, d0, d2)>} : (memref<1x2x?x2xi16>) -> memref<2x2x1x?xi16, strided<[1, ?, ?, 2]>>
  %2 = memref.load %1[%arg2, %arg2, %arg2, %arg2] : memref<2x2x1x?xi16, strided<[1, ?, ?, 2]>>
  memref.dealloc %0 : memref<1x2x?x2xi16>
  return
}
