; opt-22 -passes=loop-flatten: miscompile
; The inner loop reads the outer loop's accumulator, which after flattening changes in every iteration.
target triple = "x86_64-unknown-linux-gnu"

define float @main(float %arg0, i64 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi float [ %arg0, %entry ], [ %v4, %bb3 ]
  %v1 = phi i64 [ 0, %entry ], [ %v7, %bb3 ]
  br label %bb2
bb2:
  %v2 = phi float [ %v0, %bb1 ], [ %v4, %bb2 ]
  %v3 = phi i64 [ 0, %bb1 ], [ %v5, %bb2 ]
  %v4 = fadd float %v2, %v0
  %v5 = add i64 %v3, 1
  %v6 = icmp slt i64 %v5, 3
  br i1 %v6, label %bb2, label %bb3
bb3:
  %v7 = add i64 %v1, 1
  %v8 = icmp eq i64 %v7, %arg1
  br i1 %v8, label %bb4, label %bb1
bb4:
  ret float %v4
}
