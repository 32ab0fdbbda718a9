; opt-22 -passes=loop-simplify: miscompile
; A call that the loop may never reach is hoisted out of it with its noundef.
; Upstream: https://github.com/llvm/llvm-project/pull/211413
define void @main(i1 %arg0, i64 %arg1) {
entry:
  br label %bb1
bb1:
  br i1 %arg0, label %bb2, label %bb3
bb2:
  %v0 = call noundef range(i64 2, 8) i64 @llvm.fshl.i64(i64 %arg1, i64 %arg1, i64 %arg1)
  %v1 = icmp eq i64 %v0, %arg1
  br i1 %v1, label %bb1, label %bb3
bb3:
  ret void
}

declare i64 @llvm.fshl.i64(i64, i64, i64)
