// mlir-opt-22 --pass-pipeline=builtin.module(buffer-results-to-out-params{hoist-static-allocs=true}): crash
// An alloc that is returned twice is used after it was erased.
func.func private @f1() -> (memref<i32>, memref<i32>) {
  %0 = memref.alloc() : memref<i32>
  return %0, %0 : memref<i32>, memref<i32>
}
