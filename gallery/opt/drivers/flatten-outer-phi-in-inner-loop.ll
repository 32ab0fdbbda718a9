define i32 @driver() {
  %sum = call float @main(float 0.5, i64 2)
  %result = fptosi float %sum to i32
  ret i32 %result
}
