; opt-22 -passes=function-attrs: miscompile
; A result is marked noundef, though the range attribute of the call that gives it makes it poison.
define i64 @f1() {
entry:
  ret i64 0
}

define i64 @main() {
entry:
  %v0 = call range(i64 -8, 0) i64 @f1()
  ret i64 %v0
}
