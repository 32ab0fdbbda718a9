define i32 @driver() {
  %bytes = alloca [5 x i8]
  store [5 x i8] [i8 1, i8 2, i8 3, i8 4, i8 5], ptr %bytes
  call void @main(i8 0, ptr %bytes)
  %fourth = getelementptr i8, ptr %bytes, i64 3
  %byte = load i8, ptr %fourth
  %result = zext i8 %byte to i32
  ret i32 %result
}
