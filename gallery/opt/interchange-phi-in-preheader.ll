; opt-22 -passes=loop-interchange: invalid-output
; A phi in the inner loop's preheader is moved to the middle of the outer loop's header.
define void @main(i32 %arg0, ptr %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v7, %bb4 ]
  %v1 = add i32 %v0, %v0
  br label %bb2
bb2:
  %v2 = phi i32 [ %v1, %bb1 ]
  br label %bb3
bb3:
  %v3 = phi i32 [ 0, %bb2 ], [ %v5, %bb3 ]
  %v4 = getelementptr [5 x i64], ptr %arg1, i32 %v3, i32 %v0
  %v5 = add i32 %v3, 1
  %v6 = icmp ne i32 %v5, %arg0
  br i1 %v6, label %bb3, label %bb4
bb4:
  %v7 = add i32 %v0, 1
  %v8 = icmp eq i32 %v7, %arg0
  br i1 %v8, label %bb5, label %bb1
bb5:
  ret void
}
