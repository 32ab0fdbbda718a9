; opt-22 -passes=iroutliner: miscompile
; Two shifts are outlined into one function, with the nuw and nsw that only the first had.
target triple = "x86_64-unknown-linux-gnu"

define { i8, <2 x i8>, i8, i8 } @main(i64 %arg0, i8 %arg1, i8 %arg2, <2 x i8> %arg3, ptr %arg4, ptr %arg5, i8 %arg6, i8 %arg7) {
entry:
  %v0 = call i8 @llvm.smax.i8(i8 %arg2, i8 -63)
  %v1 = shufflevector <2 x i8> %arg3, <2 x i8> undef, <2 x i32> <i32 0, i32 1>
  %v2 = bitcast i8 -8 to i8
  %v3 = add i8 %v2, %v2
  %v4 = sdiv i8 %v2, 3
  %v5 = ashr i8 3, -1
  %v6 = call i8 @llvm.umin.i8(i8 %v5, i8 0)
  %v7 = call i8 @llvm.umin.i8(i8 %v6, i8 6)
  %v8 = mul i8 %v4, %v7
  %v9 = and i8 %v8, 8
  %v10 = sub i8 %v9, 0
  %v11 = and <2 x i8> %v1, <i8 7, i8 7>
  %v12 = shl nuw nsw <2 x i8> %v1, %v11
  %v13 = and <2 x i8> %v1, <i8 7, i8 7>
  %v14 = shl <2 x i8> %v1, %v13
  store <2 x i8> %v14, ptr %arg4, align 2
  call void @llvm.memcpy.p0.p0.i64(ptr %arg5, ptr %arg4, i64 2, i1 false)
  %v15 = load <2 x i8>, ptr %arg5, align 2
  %v16 = shufflevector <2 x i8> %v12, <2 x i8> %v15, <2 x i32> <i32 poison, i32 poison>
  %v17 = call i8 @llvm.smin.i8(i8 %v0, i8 -28)
  %t0 = insertvalue { i8, <2 x i8>, i8, i8 } undef, i8 %arg6, 0
  %t1 = insertvalue { i8, <2 x i8>, i8, i8 } %t0, <2 x i8> %v16, 1
  %t2 = insertvalue { i8, <2 x i8>, i8, i8 } %t1, i8 %v10, 2
  %t3 = insertvalue { i8, <2 x i8>, i8, i8 } %t2, i8 %arg7, 3
  ret { i8, <2 x i8>, i8, i8 } %t3
}

declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i8 @llvm.smin.i8(i8, i8)
