define i32 @driver() {
  %pair = call { i16, i16 } @main(i16 1)
  %remainder = extractvalue { i16, i16 } %pair, 0
  %result = zext i16 %remainder to i32
  ret i32 %result
}
