; opt-22 -passes=loop-versioning: miscompile
; The run-time alias check branches on a poison pointer that the loop never uses.
define void @main(ptr %arg0, ptr %arg1, i1 %arg2, i32 %arg3) {
entry:
  br label %bb1
bb1:
  %v0 = load i32, ptr %arg0
  br i1 %arg2, label %bb2, label %bb3
bb2:
  store i32 %arg3, ptr %arg1
  br label %bb3
bb3:
  br i1 true, label %bb4, label %bb1
bb4:
  ret void
}
