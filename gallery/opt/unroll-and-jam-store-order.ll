; opt-22 -passes=loop-unroll-and-jam: miscompile
; A store to a[i + j] is jammed, which swaps two of its writes to one element.
define void @main(i32 %arg0, ptr %arg1, i32 %arg2, i32 %arg3) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg3, %entry ], [ %v6, %bb3 ]
  br label %bb2
bb2:
  %v1 = phi i32 [ %arg3, %bb1 ], [ %v4, %bb2 ]
  %v2 = add i32 %v1, %v0
  %v3 = getelementptr i32, ptr %arg1, i32 %v2
  store i32 %v1, ptr %v3
  %v4 = add i32 %v1, 1
  %v5 = icmp ult i32 %v4, %arg0
  br i1 %v5, label %bb2, label %bb3
bb3:
  %v6 = add i32 %v0, 1
  %v7 = icmp eq i32 %v6, %arg2
  br i1 %v7, label %bb4, label %bb1, !llvm.loop !0
bb4:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
