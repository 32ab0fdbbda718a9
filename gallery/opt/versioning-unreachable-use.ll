; opt-22 -passes=loop-versioning: invalid-output
; A value that only an unreachable block uses gets a phi at an exit that it does not dominate.
define i32 @main(ptr %arg0, ptr %arg1, i32 %arg2, i1 %arg3, i32 %arg4) {
entry:
  br label %bb1
bb1:
  %v0 = load i32, ptr %arg0
  br i1 %arg3, label %bb3, label %bb2
bb2:
  store i32 %arg4, ptr %arg1
  %v1 = load i32, ptr %arg1
  br label %bb3
bb3:
  br i1 true, label %bb4, label %bb1
bb4:
  ret i32 %arg2
bb5:
  ret i32 %v1
}
