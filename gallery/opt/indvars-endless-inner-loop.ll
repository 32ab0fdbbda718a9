; opt-22 -passes=indvars: miscompile
; An exit is taken at once, ahead of an inner loop that never ends, without mustprogress.
; Upstream: https://github.com/llvm/llvm-project/pull/194202
define void @main(i32 %arg0, i1 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v2, %bb3 ]
  %v1 = icmp ugt i32 %v0, %arg0
  br i1 %v1, label %bb4, label %bb2
bb2:
  %v2 = add nuw i32 %v0, 1
  br label %bb3
bb3:
  br i1 %arg1, label %bb3, label %bb1
bb4:
  ret void
}
