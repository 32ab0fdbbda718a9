; opt-22 -passes=loop-idiom: miscompile
; A loop that never ends for 0 gets a trip count that is poison.
; Upstream: https://github.com/llvm/llvm-project/issues/84063
define void @main(i32 %arg0) {
entry:
  br label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v1, %bb1 ]
  %v1 = shl i32 %v0, 1
  %v2 = and i32 %v0, 1
  %v3 = icmp eq i32 %v2, 0
  br i1 %v3, label %bb1, label %bb2
bb2:
  ret void
}
