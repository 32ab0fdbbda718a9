// RUN: irfuzz opt -pass=remove-dead-values %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// A value that only feeds itself around a loop is dead. Both edges lose the lane.
// CHECK-LABEL: @cycle
// CHECK-NEXT: cf.cond_br %{{[^,]+}}, ^[[LOOP:[a-z0-9]+]], ^[[LOOP]]{{$}}
// CHECK-NOT: arith
func.func @cycle(%c: i1, %x: i32) {
  cf.cond_br %c, ^loop(%x : i32), ^loop(%x : i32)
^loop(%i: i32):
  %next = arith.addi %i, %x : i32
  cf.cond_br %c, ^loop(%next : i32), ^exit
^exit:
  return
}

// -----

// CHECK-LABEL: @half_dead_results
// CHECK-NEXT: scf.if %{{.*}} -> (i32) {
// CHECK-NOT: arith.muli
func.func @half_dead_results(%c: i1, %x: i32) -> i32 {
  %r:2 = scf.if %c -> (i32, i32) {
    %square = arith.muli %x, %x : i32
    scf.yield %square, %x : i32, i32
  } else {
    scf.yield %x, %x : i32, i32
  }
  return %r#1 : i32
}

// -----

// Only a private function with a body changes its type.
// CHECK: @external(i32) -> i32
// CHECK: @recursive() {
// CHECK: @public(%{{.*}}: i32) {
func.func private @external(i32) -> i32
func.func private @recursive(%x: i32) -> i32 {
  %r = call @recursive(%x) : (i32) -> i32
  return %r : i32
}
func.func @public(%x: i32) {
  %r = call @recursive(%x) : (i32) -> i32
  return
}

// -----

// CHECK: @address_taken(%{{.*}}: i32)
func.func private @address_taken(%x: i32) {
  "demo.mention"() {callee = @address_taken} : () -> ()
  return
}

// -----

// CHECK-LABEL: @may_not_end
// CHECK-NEXT: scf.while
// CHECK-LABEL: @must_end
// CHECK-NEXT: return
func.func @may_not_end(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}
func.func @must_end(%c: i1) attributes {mustprogress} {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: @self_use
// CHECK-NOT: arith.addi
func.func @self_use() {
  return
^orphan:
  %x = arith.addi %x, %x : i32
  cf.br ^orphan
}
