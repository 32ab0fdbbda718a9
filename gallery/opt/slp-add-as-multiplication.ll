; opt-22 -passes=slp-vectorizer: miscompile
; `add x, 0` joins a vector multiplication as `mul x, 0`.
; Upstream: https://github.com/llvm/llvm-project/issues/180456
target triple = "aarch64-unknown-linux-gnu"

define void @main(ptr %arg0, i32 %arg1, i32 %arg2) {
entry:
  %v0 = load i32, ptr %arg0
  %v1 = add i32 %v0, 0
  store i32 %v1, ptr %arg0
  %v2 = getelementptr i32, ptr %arg0, i64 1
  %v3 = load i32, ptr %v2
  %v4 = shl i32 %v3, 0
  store i32 %v4, ptr %v2
  %v5 = getelementptr i32, ptr %arg0, i64 2
  %v6 = mul i32 %arg2, %arg1
  store i32 %v6, ptr %v5
  %v7 = getelementptr i32, ptr %arg0, i64 3
  store i32 %v6, ptr %v7
  ret void
}
