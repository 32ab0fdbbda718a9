; opt-22 -passes=attributor-cgscc: miscompile
; A select of two constants is marked noundef, though its condition may be poison.
define i32 @main(i32 %arg0) {
entry:
  %v0 = trunc nuw i32 %arg0 to i1
  %v1 = select i1 %v0, i32 1, i32 0
  ret i32 %v1
}
