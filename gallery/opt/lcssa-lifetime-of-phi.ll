; opt-22 -passes=lcssa: invalid-output
; A lifetime marker after a loop is given a phi in place of the alloca from that loop.
define void @main(i1 %arg0, i32 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = alloca [8 x i8], i32 %arg1
  br i1 %arg0, label %bb1, label %bb2
bb2:
  call void @llvm.lifetime.start.p0(ptr %v0)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr)
