; opt-22 -passes=loop-interchange: miscompile
; In a nest of three loops, a store after the innermost is left outside one of the two swapped loops.
define void @main(i64 %arg0, ptr %arg1, i32 %arg2) {
entry:
  %v0 = sext i32 3 to i64
  br label %bb1
bb1:
  %v1 = phi i64 [ 0, %entry ], [ %v6, %bb5 ]
  br label %bb2
bb2:
  %v2 = phi i64 [ 0, %bb1 ], [ %v4, %bb4 ]
  br label %bb3
bb3:
  br i1 false, label %bb3, label %bb4
bb4:
  %v3 = getelementptr [5 x [5 x i32]], ptr %arg1, i64 0, i64 %v2, i64 %v1
  store i32 %arg2, ptr %v3
  %v4 = add i64 %v2, 1
  %v5 = icmp eq i64 %v4, %arg0
  br i1 %v5, label %bb5, label %bb2
bb5:
  %v6 = add i64 %v1, 1
  %v7 = icmp eq i64 %v6, %v0
  br i1 %v7, label %bb6, label %bb1
bb6:
  ret void
}
