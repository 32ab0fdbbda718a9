; opt-22 -passes=loop-vectorize: miscompile
; The run-time overflow check branches on a poison value on which the loop never branches.
define void @main(i32 %arg0, i32 %arg1, i32 %arg2) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v4, %bb1 ]
  %v1 = phi i32 [ %arg1, %entry ], [ %v5, %bb1 ]
  %v2 = trunc i32 %v0 to i8
  %v3 = sext i8 %v2 to i32
  %v4 = add i32 %v3, %arg0
  %v5 = add i32 %v1, 1
  %v6 = icmp eq i32 %v5, %arg2
  br i1 %v6, label %bb2, label %bb1, !llvm.loop !0
bb2:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.interleave.count", i32 2}}
