; opt-22 -passes=fix-irreducible: miscompile
; A value that one header passes to the other becomes poison in the guard block.
define void @main(i32 %arg0, i1 %arg1) {
entry:
  br i1 %arg1, label %bb2, label %bb1
bb1:
  %v0 = phi i32 [ %arg0, %entry ], [ %v0, %bb1 ], [ %v2, %bb2 ]
  %v1 = icmp eq i32 %v0, %v0
  br i1 %v1, label %bb2, label %bb1
bb2:
  %v2 = phi i32 [ %arg0, %entry ], [ %v0, %bb1 ]
  br label %bb1
}
