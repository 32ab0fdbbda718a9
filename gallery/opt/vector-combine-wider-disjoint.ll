; opt-22 -passes=vector-combine: miscompile
; An or disjoint is moved before a bitcast to narrower lanes, so poison spreads to the next lane.
; Upstream: https://github.com/llvm/llvm-project/issues/199783
define <8 x i32> @main(<4 x i64> %arg0) {
entry:
  %v0 = bitcast <4 x i64> %arg0 to <8 x i32>
  %v1 = or disjoint <8 x i32> %v0, <i32 -43315444, i32 -43315444, i32 -43315444, i32 -43315444, i32 -43315444, i32 -43315444, i32 -43315444, i32 -43315444>
  ret <8 x i32> %v1
}
