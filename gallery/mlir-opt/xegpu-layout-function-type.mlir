// mlir-opt-22 -xegpu-propagate-layout: invalid-output
// A function's type is rebuilt from its block arguments, so a declaration loses its parameters.
func.func private @external1(i32)
func.func @main(%arg0: i32) {
  call @external1(%arg0) : (i32) -> ()
  return
}
