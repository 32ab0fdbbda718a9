// miscompile: the loop's only effect is within a region.
func.func private @tick()
func.func @f() attributes {mustprogress} {
  %false = arith.constant false
  cf.br ^loop
^loop:
  scf.execute_region {
    func.call @tick() : () -> ()
    scf.yield
  }
  cf.cond_br %false, ^loop, ^exit
^exit:
  return
}
