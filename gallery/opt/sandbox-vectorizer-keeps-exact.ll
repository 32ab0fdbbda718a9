; opt-22 -passes=sandbox-vectorizer: miscompile
; Two shifts become one vector shift, with the exact flag that only the first had.
define void @main(i32 %arg0, ptr %arg1, i32 %arg2) {
entry:
  %v0 = lshr exact i32 %arg0, 0
  %v1 = trunc i32 %v0 to i8
  store i8 %v1, ptr %arg1
  %v2 = lshr i32 %arg0, %arg2
  %v3 = trunc i32 %v2 to i8
  %v4 = getelementptr i8, ptr %arg1, i64 1
  store i8 %v3, ptr %v4
  ret void
}
