// leak: the token dies on both edges to ^exit.
func.func @f(%c: i1) {
  %a = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%a) : (!async.token) -> ()
  %n = arith.extui %c : i1 to i32
  cf.switch %n : i32, [default: ^use, 0: ^exit, 1: ^exit]
^use:
  "async.runtime.await"(%a) : (!async.token) -> ()
  return
^exit:
  return
}
