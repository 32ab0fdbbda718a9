// mlir-opt-22 -xegpu-blocking: crash
// After the types of an scf.while with a vector result are converted, an erased op is still used.
func.func @main(%arg0: i1, %arg1: vector<1x2x5xi8>) {
  %0 = scf.while : () -> vector<1x2x5xi8> {
    scf.condition(%arg0) %arg1 : vector<1x2x5xi8>
  } do {
  ^bb0(%arg2: vector<1x2x5xi8>):
    scf.yield
  }
  return
}
