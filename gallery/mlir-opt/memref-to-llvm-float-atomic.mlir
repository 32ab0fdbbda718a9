// mlir-opt-22 -finalize-memref-to-llvm: invalid-output
// A memref.generic_atomic_rmw of a float becomes an llvm.cmpxchg, which takes no floats.
func.func @main(%arg0: memref<1xf32>, %arg1: index) {
  %0 = "memref.generic_atomic_rmw"(%arg0, %arg1) ({
  ^bb0(%arg2: f32):
    "memref.atomic_yield"(%arg2) : (f32) -> ()
  }) : (memref<1xf32>, index) -> f32
  return
}
