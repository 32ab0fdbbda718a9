; opt-22 -passes=simplifycfg: miscompile
; A return of undef is merged with a return of a value that may be poison.
; Upstream: https://github.com/llvm/llvm-project/issues/189526
define i32 @main(i1 %arg0, i32 %arg1) {
entry:
  br i1 %arg0, label %bb2, label %bb1
bb1:
  ret i32 undef
bb2:
  %v0 = phi i32 [ %arg1, %entry ]
  ret i32 %v0
}
