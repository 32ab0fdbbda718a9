// No path leads to an unreachable block, so dominance asks nothing of it.
// RUN: irfuzz opt %s | mlir-opt-22 | FileCheck %s

// CHECK-LABEL: @anything_goes
// CHECK: [[SELF:%.*]] = arith.addi [[SELF]], [[LATER:%.*]] : i8
// CHECK: [[LATER]] = arith.muli
func.func @anything_goes(%x: i8) {
  return
^dead:
  %self = arith.addi %self, %later : i8
  cf.br ^deader
^deader:
  %later = arith.muli %self, %x : i8
  cf.br ^dead
}
