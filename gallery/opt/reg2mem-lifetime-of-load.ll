; opt-22 -passes=reg2mem: invalid-output
; An alloca outside the entry block is spilled, and its lifetime marker is given the reloaded pointer.
define void @f1(i32 %arg0) {
entry:
  ret void
bb1:
  %v0 = alloca [8 x i8], i32 %arg0
  ret void
bb2:
  call void @llvm.lifetime.start.p0(ptr %v0)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr)
