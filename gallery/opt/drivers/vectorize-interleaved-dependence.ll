define i32 @driver() {
  %wide = call i64 @main(i64 1, i64 0, i64 2)
  %result = trunc i64 %wide to i32
  ret i32 %result
}
