; opt-22 -passes=loop-interchange: invalid-output
; A phi of the outer loop is fed from the inner one, and ends up using a value that does not dominate it.
define void @main(ptr %arg0, i32 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg1, %entry ], [ %v4, %bb3 ]
  %v1 = phi i32 [ %arg1, %entry ], [ %v7, %bb3 ]
  br label %bb2
bb2:
  %v2 = phi i32 [ 0, %bb1 ], [ %v5, %bb2 ]
  %v3 = getelementptr [5 x [5 x i8]], ptr %arg0, i64 0, i32 %v2, i32 %v1
  %v4 = add i32 %v0, %arg1
  %v5 = add i32 %v2, 1
  %v6 = icmp eq i32 %v5, %arg1
  br i1 %v6, label %bb3, label %bb2
bb3:
  %v7 = add i32 %v1, 1
  %v8 = icmp eq i32 %v7, %arg1
  br i1 %v8, label %bb4, label %bb1
bb4:
  ret void
}
