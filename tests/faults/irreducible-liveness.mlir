// use-after-free: the token is live in ^b only by way of the edge back to ^a.
func.func @f(%c: i1) {
  %t = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%t) : (!async.token) -> ()
  %false = arith.constant false
  cf.cond_br %c, ^a, ^b
^a:
  "async.runtime.await"(%t) : (!async.token) -> ()
  cf.cond_br %false, ^b, ^exit
^b:
  cf.br ^a
^exit:
  return
}
