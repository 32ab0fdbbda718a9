; opt-22 -passes=loop-versioning: invalid-output
; A phi in the loop's copy keeps an entry for an unreachable block that branches only to the original.
define void @main(ptr %arg0, ptr %arg1, i32 %arg2) {
entry:
  br label %bb1
bb1:
  %v0 = load i32, ptr %arg0
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v1 = phi i32 [ %arg2, %bb1 ], [ %arg2, %bb2 ]
  store i32 %v1, ptr %arg1
  br i1 true, label %bb4, label %bb1
bb4:
  ret void
}
