; opt-22 -passes=loop-vectorize: miscompile
; A chain of selects becomes an or, in which an early poison condition spoils a later true one.
define i8 @main(i32 %arg0, i8 %arg1, i32 %arg2, i8 %arg3, ptr %arg4) {
entry:
  br label %bb1
bb1:
  %v0 = phi i8 [ %arg3, %entry ], [ %v5, %bb1 ]
  %v1 = phi i32 [ %arg2, %entry ], [ %v6, %bb1 ]
  %v2 = getelementptr i8, ptr %arg4, i32 %v1
  %v3 = load i8, ptr %v2, !range !{i8 -128, i8 4}
  %v4 = icmp sgt i8 %arg3, %v3
  %v5 = select i1 %v4, i8 %arg1, i8 %v0
  %v6 = add i32 %v1, 1
  %v7 = icmp slt i32 %v6, %arg0
  br i1 %v7, label %bb1, label %bb2, !llvm.loop !0
bb2:
  ret i8 %v5
}

!0 = distinct !{!0, !{!"llvm.loop.interleave.count", i32 2}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}}
