// mlir-opt-22 -canonicalize: miscompile
// An scf.while forwards the result of an scf.if twice, and the second copy gets the wrong branch.
// Upstream: https://github.com/llvm/llvm-project/issues/219456
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0, %1 = scf.while (%arg3 = %arg2) : (i32) -> (i32, i32) {
    %2 = arith.cmpi slt, %arg3, %arg1 : i32
    %3 = scf.if %2 -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %arg3 : i32
    }
    scf.condition(%2) %3, %3 : i32, i32
  } do {
  ^bb0(%arg4: i32, %arg5: i32):
    scf.yield %arg5 : i32
  }
  return %0 : i32
}
