// mlir-opt-22 -convert-arith-to-apfloat: invalid-output
// A product becomes a call inside a memref.generic_atomic_rmw, whose body may have no side effects.
func.func @main(%arg0: memref<4xf32>, %arg1: index) {
  %0 = "memref.generic_atomic_rmw"(%arg0, %arg1) ({
  ^bb0(%arg2: f32):
    %1 = arith.mulf %arg2, %arg2 : f32
    "memref.atomic_yield"(%1) : (f32) -> ()
  }) : (memref<4xf32>, index) -> f32
  return
}
