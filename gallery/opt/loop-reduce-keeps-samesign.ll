; opt-22 -passes=loop-reduce: miscompile
; The exit test is rewritten to compare with 0 and keeps samesign, which no longer holds.
target triple = "x86_64-unknown-linux-gnu"

define void @main(i32 %arg0) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v2, %bb1 ]
  %v1 = icmp samesign ne i32 %v0, %arg0
  %v2 = add i32 %v0, %arg0
  br i1 %v1, label %bb2, label %bb1
bb2:
  ret void
}
