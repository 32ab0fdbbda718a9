; opt-22 -passes=newgvn: miscompile
; A use of one call is simplified with the range attribute that only an equal call has.
; Upstream: https://github.com/llvm/llvm-project/issues/53218
define { i16, i16 } @main(i16 %arg0) {
entry:
  %v0 = call range(i16 -32767, 0) i16 @llvm.abs.i16(i16 %arg0, i1 true)
  %v1 = call i16 @llvm.abs.i16(i16 %arg0, i1 true)
  %v2 = srem i16 1, %v1
  %t0 = insertvalue { i16, i16 } undef, i16 %v2, 0
  %t1 = insertvalue { i16, i16 } %t0, i16 %v0, 1
  ret { i16, i16 } %t1
}

declare i16 @llvm.abs.i16(i16, i1)
