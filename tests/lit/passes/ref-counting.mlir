// RUN: irfuzz opt -pass=ref-counting %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// RUN: irfuzz check -profile=async %t
// RUN: irfuzz opt -pass=ref-counting,ref-counting %s | diff - %t

// The select's result is retained before its operands are released.
// CHECK-LABEL: @select
// CHECK-NEXT: %[[PICKED:.*]] = arith.select %{{.*}}, %[[A:.*]], %[[B:.*]] :
// CHECK-NEXT: add_ref{{"?[( ]}}%[[PICKED]]
// CHECK-DAG: drop_ref{{"?[( ]}}%[[A]]
// CHECK-DAG: drop_ref{{"?[( ]}}%[[B]]
// CHECK-NEXT: return %[[PICKED]]
func.func @select(%c: i1, %a: !async.token, %b: !async.token) -> !async.token {
  %picked = arith.select %c, %a, %b : !async.token
  return %picked : !async.token
}

// -----

// Each of the two edges gets a block of its own, which releases what it does not pass on.
// CHECK-LABEL: @repeated_successor
// CHECK-NEXT: cf.cond_br
// CHECK: return
// CHECK: drop_ref
// CHECK-NEXT: cf.br
// CHECK: drop_ref
// CHECK-NEXT: cf.br
func.func @repeated_successor(%c: i1, %a: !async.token, %b: !async.token) -> !async.token {
  cf.cond_br %c, ^join(%a : !async.token), ^join(%b : !async.token)
^join(%r: !async.token):
  return %r : !async.token
}

// -----

// CHECK-LABEL: @returned_twice
// CHECK-NEXT: add_ref
// CHECK-NEXT: return
func.func @returned_twice(%a: !async.token) -> (!async.token, !async.token) {
  return %a, %a : !async.token, !async.token
}

// -----

// The loop takes a reference of its own, and its body borrows %a.
// CHECK-LABEL: @carried
// CHECK-NEXT: add_ref
// CHECK-NEXT: affine.for
// CHECK-NEXT: drop_ref
// CHECK-NEXT: add_ref
// CHECK-NEXT: affine.yield
// CHECK-COUNT-2: drop_ref
func.func @carried(%a: !async.token) {
  %last = affine.for %i = 0 to 3 iter_args(%old = %a) -> (!async.token) {
    affine.yield %a : !async.token
  }
  return
}
