; opt-22 -passes=irce: miscompile
; A branch before the loop depends on a range check's poison bound, though the loop leaves before that check.
; Upstream: https://github.com/llvm/llvm-project/issues/57523
define void @main(i32 %arg0, i1 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ 0, %entry ], [ %v1, %bb3 ]
  br i1 %arg1, label %bb4, label %bb2
bb2:
  %v1 = add i32 %v0, 1
  %v2 = icmp ne i32 %v1, 1
  %v3 = add i32 %arg0, %arg0
  %v4 = icmp ugt i32 %v0, %v3
  br i1 %v4, label %bb4, label %bb3
bb3:
  br i1 %v2, label %bb1, label %bb4
bb4:
  ret void
}
