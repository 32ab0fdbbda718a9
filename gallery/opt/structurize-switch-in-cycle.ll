; opt-22 -passes=structurizecfg: invalid-output
; An irreducible loop, here with a switch: the entry block is given a predecessor.
define void @main(i1 %arg0, i32 %arg1) {
entry:
  br i1 %arg0, label %bb1, label %bb2
bb1:
  switch i32 %arg1, label %bb2 [
    i32 0, label %bb3
  ]
bb2:
  br label %bb1
bb3:
  ret void
}
