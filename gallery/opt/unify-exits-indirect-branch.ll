; opt-22 -passes=unify-loop-exits: crash
; A loop is left by an indirectbr. A switch does the same.
define void @main(i1 %arg0) {
entry:
  br label %bb1
bb1:
  %t0 = select i1 %arg0, ptr blockaddress(@main, %bb1), ptr blockaddress(@main, %bb2)
  indirectbr ptr %t0, [ label %bb1, label %bb2 ]
bb2:
  ret void
}
