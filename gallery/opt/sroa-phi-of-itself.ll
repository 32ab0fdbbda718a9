; opt-22 -passes=sroa: miscompile
; A phi of an alloca and of itself gets poison in place of itself.
define void @main(ptr %arg0, i32 %arg1, i32 %arg2, i8 %arg3, i32 %arg4, i32 %arg5) {
entry:
  %v0 = alloca [2 x i64]
  call void @llvm.memset.p0.i32(ptr %v0, i8 %arg3, i32 %arg4, i1 false)
  br label %bb1
bb1:
  %v1 = phi i32 [ %arg2, %entry ], [ %arg5, %bb1 ]
  %v2 = phi ptr [ %v0, %entry ], [ %v2, %bb1 ]
  %v3 = icmp ule i32 %v1, %arg1
  br i1 %v3, label %bb1, label %bb2
bb2:
  call void @llvm.memcpy.p0.p0.i32(ptr %arg0, ptr %v2, i32 1, i1 false)
  ret void
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
