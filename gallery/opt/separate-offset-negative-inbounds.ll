; opt-22 -passes=separate-const-offset-from-gep<lower-gep>: miscompile
; A negative offset is applied to a global first, and marked inbounds.
; Upstream: https://github.com/llvm/llvm-project/pull/199304
@object2 = global [32 x i64] zeroinitializer

define void @main(i64 %arg0) {
entry:
  br label %bb1
bb1:
  %v0 = add i64 %arg0, -1
  %v1 = getelementptr i64, ptr @object2, i64 %v0
  %v2 = load i64, ptr %v1
  br label %bb1
}
