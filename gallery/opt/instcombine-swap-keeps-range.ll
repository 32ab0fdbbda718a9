; opt-22 -passes=instcombine: miscompile
; The operands of a commutative intrinsic are swapped, and the range attribute of one stays in its place.
; Upstream: https://github.com/llvm/llvm-project/issues/115890
define i32 @main(i32 %arg0) {
entry:
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 255, i32 range(i32 1, 101) %arg0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  %v2 = extractvalue { i32, i1 } %v0, 1
  %v3 = select i1 %v2, i32 255, i32 %v1
  ret i32 %v3
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
