; opt-22 -passes=memcpyopt: miscompile
; A memmove after a memset is dropped, though it reads past the bytes that were set.
; Upstream: https://github.com/llvm/llvm-project/pull/206451
define void @main(i8 %arg0, ptr %arg1) {
entry:
  call void @llvm.memset.p0.i32(ptr %arg1, i8 %arg0, i32 4, i1 false)
  %v0 = getelementptr i8, ptr %arg1, i64 1
  call void @llvm.memmove.p0.p0.i32(ptr %arg1, ptr %v0, i32 4, i1 false)
  ret void
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
