define i32 @driver() {
  %cell = alloca i32
  %result = call i32 @main(i32 1, i32 0, i32 3, ptr %cell)
  ret i32 %result
}
