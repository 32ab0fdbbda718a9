; opt-22 -passes=inline: miscompile
; dereferenceable_or_null is copied to an argument that its align attribute makes poison.
declare void @external1(ptr)

define void @f1(ptr %arg0) {
entry:
  call void @external1(ptr align 8 %arg0)
  ret void
}

define void @main(ptr %arg0) {
entry:
  call void @f1(ptr dereferenceable_or_null(8) %arg0)
  ret void
}
