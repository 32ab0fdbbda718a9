; opt-22 -passes=loop-fusion: miscompile
; Two loops with different guards are fused, and the second then runs under the guard of the first.
; Upstream: https://github.com/llvm/llvm-project/pull/199724
define void @main(i1 %arg0, i32 %arg1, i1 %arg2, i32 %arg3) {
entry:
  br i1 %arg0, label %bb1, label %bb2
bb1:
  %v0 = phi i32 [ %arg3, %entry ], [ %v1, %bb1 ]
  %v1 = add i32 %v0, 1
  %v2 = icmp eq i32 %v1, %arg1
  br i1 %v2, label %bb2, label %bb1
bb2:
  br i1 %arg2, label %bb3, label %bb6
bb3:
  %v3 = phi i32 [ %arg3, %bb2 ], [ %v4, %bb5 ]
  br label %bb4
bb4:
  br i1 %arg2, label %bb5, label %bb4
bb5:
  %v4 = add i32 %v3, 1
  %v5 = icmp eq i32 %v4, %arg1
  br i1 %v5, label %bb6, label %bb3
bb6:
  ret void
}
