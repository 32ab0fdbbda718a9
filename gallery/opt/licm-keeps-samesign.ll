; opt-22 -passes=licm: miscompile
; `x + 1 >= 1` becomes `x >= 0` and keeps samesign, which is poison for -1.
; Upstream: https://github.com/llvm/llvm-project/pull/200344
define void @main(i32 %arg0, i32 %arg1) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %arg1, %bb1 ], [ %arg1, %bb1 ]
  %v1 = add nsw i32 %v0, 1
  %v2 = icmp samesign sge i32 %v1, 1
  br i1 %v2, label %bb1, label %bb1
}
