// mlir-opt-22 -convert-xegpu-to-xevm: invalid-output
// A vector<1x1xi8> that a loop carries becomes a vector<1xi8> in one place and an i8 in another.
func.func @main(%arg0: vector<1x1xi8>, %arg1: i32) {
  %0 = scf.for %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg0) -> (vector<1x1xi8>) : i32 {
    scf.yield %arg0 : vector<1x1xi8>
  }
  return
}
