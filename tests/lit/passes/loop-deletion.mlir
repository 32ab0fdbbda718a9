// RUN: irfuzz opt -pass=loop-deletion %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// CHECK-LABEL: @irreducible
// CHECK-NOT: arith.addi
// CHECK-COUNT-2: cf.br ^[[EXIT:[a-z0-9]+]](%{{.*}} : i32)
func.func @irreducible(%c: i1, %x: i32) -> i32 attributes {mustprogress} {
  cf.cond_br %c, ^a, ^b
^a:
  %sum = arith.addi %x, %x : i32
  cf.cond_br %c, ^b, ^exit(%x : i32)
^b:
  cf.cond_br %c, ^a, ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: @exitless
// CHECK-NEXT: %[[POISON:.*]] = ub.poison : i32
// CHECK: llvm.unreachable
// CHECK: return %[[POISON]]
func.func @exitless(%x: i32) -> i32 attributes {mustprogress} {
  cf.br ^loop(%x : i32)
^loop(%i: i32):
  %next = arith.addi %i, %x : i32
  cf.br ^loop(%next : i32)
^orphan:
  return %next : i32
}

// -----

// CHECK-LABEL: @no_promise
// CHECK: cf.cond_br
func.func @no_promise(%c: i1) {
  cf.br ^loop
^loop:
  cf.cond_br %c, ^loop, ^exit
^exit:
  return
}

// -----

// The inner loop goes although the outer one stays.
// CHECK-LABEL: @inner_only
// CHECK: memref.store
// CHECK-NOT: arith.muli
// CHECK: cf.cond_br
// CHECK-NOT: cf.cond_br
// CHECK: return
func.func @inner_only(%c: i1, %x: i32, %out: memref<i32>) attributes {mustprogress} {
  cf.br ^outer
^outer:
  memref.store %x, %out[] : memref<i32>
  cf.br ^inner
^inner:
  %square = arith.muli %x, %x : i32
  cf.cond_br %c, ^inner, ^latch
^latch:
  cf.cond_br %c, ^outer, ^exit
^exit:
  return
}

// -----

// Without a promise, only a loop with a known positive step goes.
// CHECK-LABEL: @counted
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: scf.for %{{.*}} = %[[N:.*]] to %[[N]] step %[[N]]
// CHECK-NOT: {{scf|affine}}.for
func.func @counted(%n: index) {
  %one = arith.constant 1 : index
  scf.for %i = %n to %n step %n {
  }
  scf.for %i = %one to %n step %one {
  }
  affine.for %i = 0 to 4 {
  }
  return
}
