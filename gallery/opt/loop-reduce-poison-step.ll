; opt-22 -passes=loop-reduce: miscompile
; The result is rebuilt from a step that is poison, though the loop never adds it.
; Upstream: https://github.com/llvm/llvm-project/issues/174200
target triple = "x86_64-unknown-linux-gnu"

define i32 @main(i1 %arg0, float %arg1, i32 %arg2) {
entry:
  %v0 = fptoui float %arg1 to i32
  br label %bb1
bb1:
  %v1 = phi i32 [ %arg2, %entry ], [ %v2, %bb1 ]
  %v2 = add i32 %v0, %v1
  br i1 %arg0, label %bb1, label %bb2
bb2:
  ret i32 %v1
}
