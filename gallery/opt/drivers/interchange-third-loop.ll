define i32 @driver() {
  %cells = alloca [5 x [5 x i32]]
  store i32 1, ptr %cells
  call void @main(i64 1, ptr %cells, i32 2)
  %result = load i32, ptr %cells
  ret i32 %result
}
