; opt-22 -passes=gvn: miscompile
; A narrow load is taken from a wider one, whose other half is poison.
; Upstream: https://github.com/llvm/llvm-project/issues/99268
define { i64, i32 } @main(<2 x i32> %arg0, <2 x i1> %arg1, ptr %arg2) {
entry:
  %v0 = call <2 x i32> @llvm.ctlz.v2i32(<2 x i32> %arg0, i1 true)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v0, ptr align 1 %arg2, <2 x i1> %arg1)
  %v1 = load i64, ptr %arg2
  %v2 = load i32, ptr %arg2
  %t0 = insertvalue { i64, i32 } undef, i64 %v1, 0
  %t1 = insertvalue { i64, i32 } %t0, i32 %v2, 1
  ret { i64, i32 } %t1
}

declare <2 x i32> @llvm.ctlz.v2i32(<2 x i32>, i1)
declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, <2 x i1>)
