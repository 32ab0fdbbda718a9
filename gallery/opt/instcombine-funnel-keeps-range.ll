; opt-22 -passes=instcombine: miscompile
; A funnel shift's amount is changed from sext to zext, and keeps the range attribute of the sext.
define i32 @main(i8 %arg0) {
entry:
  %v0 = sext i8 %arg0 to i32
  %v1 = call i32 @llvm.fshr.i32(i32 1, i32 1, i32 range(i32 -128, 128) %v0)
  ret i32 %v1
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
