// mlir-opt-22 -gpu-to-llvm: invalid-output
// A masked reduction of indices passes its accumulator, unconverted, to an LLVM intrinsic.
func.func @main(%arg0: vector<1xi1>, %arg1: vector<1xindex>, %arg2: index) -> index {
  %0 = "vector.mask"(%arg0) ({
    %1 = "vector.reduction"(%arg1, %arg2) <{kind = #vector.kind<or>}> : (vector<1xindex>, index) -> index
    "vector.yield"(%1) : (index) -> ()
  }) : (vector<1xi1>) -> index
  return %0 : index
}
