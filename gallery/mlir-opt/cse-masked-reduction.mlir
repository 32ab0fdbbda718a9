// mlir-opt-22 -cse: miscompile
// A reduction inside a vector.mask is replaced by the same reduction without the mask.
func.func @main(%arg0: vector<2xi32>, %arg1: vector<2xi1>) -> (i32, i32) {
  %0 = vector.reduction <add>, %arg0 : vector<2xi32> into i32
  %1 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<2xi32> into i32 } : vector<2xi1> -> i32
  return %0, %1 : i32, i32
}
