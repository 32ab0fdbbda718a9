// RUN: irfuzz opt -pass=erase-walk %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// CHECK-LABEL: @unreachable_cycle
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_cycle(%x: i32) -> i32 {
  return %x : i32
^first:
  %a = arith.addi %b, %x : i32
  cf.br ^second
^second:
  %b = arith.addi %a, %b : i32
  cf.br ^first
}

// -----

// Dead ops go across blocks and regions, and then the block that they leave empty.
// CHECK-LABEL: @chain
// CHECK-NEXT: cf.br ^[[EXIT:[a-z0-9]+]]
// CHECK-NEXT: ^[[EXIT]]:
// CHECK-NEXT: return
func.func @chain(%c: i1, %x: i32) {
  %a = arith.addi %x, %x : i32
  cf.br ^middle
^middle:
  scf.if %c {
    %b = arith.muli %a, %a : i32
  }
  cf.br ^exit
^exit:
  return
}

// -----

// A cycle of empty blocks shrinks to one, which still never ends.
// CHECK-LABEL: @empty_cycle
// CHECK-NEXT: cf.br ^[[LOOP:[a-z0-9]+]]
// CHECK-NEXT: ^[[LOOP]]:
// CHECK-NEXT: cf.br ^[[LOOP]]
func.func @empty_cycle() {
  cf.br ^a
^a:
  cf.br ^b
^b:
  cf.br ^a
}
