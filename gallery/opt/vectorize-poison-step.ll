; opt-22 -passes=loop-vectorize: miscompile
; An induction's first lane is computed as start + 0 * step, which is poison if the step is.
define void @main(i32 %arg0, ptr %arg1, i32 %arg2, i32 %arg3) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v3, %bb1 ]
  %v1 = phi i32 [ %arg0, %entry ], [ %v4, %bb1 ]
  %v2 = getelementptr i32, ptr %arg1, i32 %v1
  store i32 %v0, ptr %v2
  %v3 = add i32 %v0, %arg2
  %v4 = add i32 %v1, 1
  %v5 = icmp eq i32 %v4, %arg3
  br i1 %v5, label %bb2, label %bb1, !llvm.loop !0
bb2:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.width", i32 4}}
