; opt-22 -passes=attributor: miscompile
; A function is made to return undef, while its call is marked noundef.
define internal i32 @f1(i32 %arg0, ptr %arg1) {
entry:
  store i32 %arg0, ptr %arg1
  ret i32 0
}

declare void @external1(i32)

define void @main(ptr %arg0, i32 %arg1) {
entry:
  %v0 = call i32 @f1(i32 %arg1, ptr %arg0)
  call void @external1(i32 %v0)
  ret void
}
