// crash: the dead op holds a block with a dead argument.
func.func @f(%x: i32) {
  scf.execute_region {
    cf.br ^next(%x : i32)
  ^next(%unused: i32):
    scf.yield
  }
  return
}
