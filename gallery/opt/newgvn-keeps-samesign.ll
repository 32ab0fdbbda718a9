; opt-22 -passes=newgvn: miscompile
; A comparison is replaced by a phi of the same comparison with samesign, which may be poison.
define { i1, i1 } @main(i1 %arg0, i32 %arg1, i32 %arg2) {
entry:
  br i1 true, label %bb1, label %bb2
bb1:
  %v0 = icmp samesign eq i32 %arg2, %arg1
  br label %bb2
bb2:
  %v1 = phi i1 [ %arg0, %entry ], [ %v0, %bb1 ]
  %v2 = icmp eq i32 %arg2, %arg1
  %t0 = insertvalue { i1, i1 } undef, i1 %v2, 0
  %t1 = insertvalue { i1, i1 } %t0, i1 %v1, 1
  ret { i1, i1 } %t1
}
