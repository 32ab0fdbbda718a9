; opt-22 -passes=loop-flatten: miscompile
; The outer loop's poison limit is tested after one call, ahead of later calls that may not return.
declare void @external1(i32)

define void @main(i32 %arg0, i32 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = and i32 %arg0, 0
  %v1 = add i32 %v0, 1
  br label %bb2
bb2:
  %v2 = phi i32 [ 0, %bb1 ], [ %v6, %bb4 ]
  br label %bb3
bb3:
  %v3 = phi i32 [ 0, %bb2 ], [ %v4, %bb3 ]
  call void @external1(i32 %arg1)
  %v4 = add i32 %v3, 1
  %v5 = icmp ne i32 %v4, 0
  br i1 %v5, label %bb3, label %bb4
bb4:
  %v6 = add i32 %v2, 1
  %v7 = icmp slt i32 %v6, %v1
  br i1 %v7, label %bb2, label %bb1
}
