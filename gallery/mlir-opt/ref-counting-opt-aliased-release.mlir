// mlir-opt-22 -async-runtime-ref-counting-opt: use-after-free
// A retain and a release cancel, though releases of an alias between them need that reference.
func.func @main(%arg0: !async.token) {
  cf.br ^bb1(%arg0 : !async.token)
^bb1(%0: !async.token):
  "async.runtime.add_ref"(%arg0) {count = 1 : i64} : (!async.token) -> ()
  "async.runtime.add_ref"(%arg0) {count = 1 : i64} : (!async.token) -> ()
  "async.runtime.drop_ref"(%0) {count = 1 : i64} : (!async.token) -> ()
  "async.runtime.drop_ref"(%0) {count = 1 : i64} : (!async.token) -> ()
  "async.runtime.add_ref"(%0) {count = 1 : i64} : (!async.token) -> ()
  "async.runtime.drop_ref"(%arg0) {count = 1 : i64} : (!async.token) -> ()
  return
}
