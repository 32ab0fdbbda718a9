; opt-22 -passes=instcombine: miscompile
; A memcpy of 8 bytes becomes a load and a store of i64, so poison in some bytes spreads to all.
define void @f1(ptr %arg0, i32 %arg1, i32 %arg2, ptr %arg3) {
entry:
  %v0 = udiv exact i32 %arg2, %arg1
  store i32 %v0, ptr %arg3
  call void @llvm.memcpy.p0.p0.i32(ptr %arg0, ptr %arg3, i32 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
