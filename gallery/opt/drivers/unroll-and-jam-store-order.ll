define i32 @driver() {
  %cells = alloca [5 x i32]
  call void @main(i32 3, ptr %cells, i32 3, i32 1)
  %fourth = getelementptr i32, ptr %cells, i64 3
  %result = load i32, ptr %fourth
  ret i32 %result
}
