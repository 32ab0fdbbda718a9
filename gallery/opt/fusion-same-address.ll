; opt-22 -passes=loop-fusion: miscompile
; Two loops that store to one address are fused, and a load in the second sees the stores of the first.
; Upstream: https://github.com/llvm/llvm-project/issues/191238
define i32 @main(i32 %arg0, i32 %arg1, i32 %arg2, ptr %arg3) mustprogress {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg1, %entry ], [ %v1, %bb1 ]
  %v1 = add nuw i32 %v0, %arg0
  %v2 = icmp ult i32 %v1, %arg2
  store i32 %v0, ptr %arg3
  br i1 %v2, label %bb1, label %bb2
bb2:
  %v3 = phi i32 [ %arg1, %bb1 ], [ %v5, %bb2 ]
  %v4 = load i32, ptr %arg3
  %v5 = add nuw i32 %v3, %arg0
  %v6 = icmp ult i32 %v5, %arg2
  store i32 %v3, ptr %arg3
  br i1 %v6, label %bb2, label %bb3
bb3:
  ret i32 %v4
}
