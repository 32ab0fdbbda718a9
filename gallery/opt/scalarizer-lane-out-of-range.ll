; opt-22 -passes=scalarizer: crash
; A lane past the end of a vector is extracted.
target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define { i1, i32, i64, i8, float } @main(<4 x i32> %arg0, <2 x i32> %arg1, <2 x i32> %arg2, i32 %arg3, ptr %arg4, float %arg5, <4 x i32> %arg6) "target-features"="+neon" {
entry:
  %v0 = alloca [10 x i8], align 16
  call void @llvm.memset.p0.i64(ptr %v0, i8 1, i64 10, i1 false)
  %v1 = call <16 x i8> @llvm.smax.v16i8(<16 x i8> <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>, <16 x i8> <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>)
  %v2 = mul <16 x i8> %v1, %v1
  %v3 = sext i32 %arg3 to i64
  %v4 = icmp ugt i64 %v3, 0
  br label %bb1
bb1:
  %v5 = phi i64 [ -131073, %entry ], [ %v18, %bb4 ]
  %v6 = phi i64 [ %v3, %entry ], [ %v17, %bb4 ]
  %v7 = and i64 %v5, 7
  %v8 = add nsw i64 %v7, 2
  %v9 = getelementptr [10 x i8], ptr %v0, i64 0, i64 %v8
  %v10 = load i8, ptr %v9, align 1
  %v11 = icmp uge i8 %v10, %v10
  %v12 = select i1 %v11, i8 %v10, i8 %v10
  %v13 = uitofp i8 %v12 to float
  store float %v13, ptr %arg4, align 4
  %v14 = zext i8 %v12 to i64
  %v15 = add i64 %v14, %v6
  %v16 = sext i8 %v12 to i64
  %v17 = add i64 %v16, %v15
  br i1 %v4, label %bb5, label %bb2
bb2:
  %v18 = add nuw nsw i64 %v5, 1
  %v19 = icmp ne i64 %v5, -131071
  %v20 = icmp sgt i64 %v6, 1
  br i1 %v20, label %bb3, label %bb4
bb3:
  %v21 = sitofp i64 %v6 to float
  %v22 = and i64 %v5, 7
  %v23 = getelementptr inbounds float, ptr %arg4, i64 %v22
  store float %v21, ptr %v23, align 4
  br label %bb4
bb4:
  br i1 %v19, label %bb1, label %bb5
bb5:
  %v24 = extractelement <16 x i8> <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>, i32 3
  %v25 = shufflevector <2 x i32> %arg1, <2 x i32> %arg2, <2 x i32> <i32 poison, i32 2>
  %v26 = icmp ne <4 x i32> %arg0, %arg6
  %v27 = extractelement <4 x i1> %v26, i32 8
  %v28 = getelementptr inbounds float, ptr %arg4, i64 1
  %t0 = insertvalue { i1, i32, i64, i8, float } undef, i1 %v27, 0
  %t1 = insertvalue { i1, i32, i64, i8, float } %t0, i32 %arg3, 1
  %t2 = insertvalue { i1, i32, i64, i8, float } %t1, i64 %v17, 2
  %t3 = insertvalue { i1, i32, i64, i8, float } %t2, i8 %v10, 3
  %t4 = insertvalue { i1, i32, i64, i8, float } %t3, float %arg5, 4
  ret { i1, i32, i64, i8, float } %t4
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare <16 x i8> @llvm.smax.v16i8(<16 x i8>, <16 x i8>)
