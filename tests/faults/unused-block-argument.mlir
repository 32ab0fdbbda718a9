// leak: the token's reference goes to an argument that nothing uses.
func.func @f() {
  %a = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%a) : (!async.token) -> ()
  cf.br ^exit(%a : !async.token)
^exit(%unused: !async.token):
  return
}
