// RUN: irfuzz opt -pass=ref-counting -profile=daphne %s > %t
// RUN: FileCheck %s < %t
// RUN: irfuzz check -profile=daphne %t
// RUN: irfuzz opt -pass=ref-counting -profile=daphne -inject=select-alias %s > %t
// RUN: not irfuzz check -profile=daphne %t

// CHECK: %[[M:.*]] = arith.select
// CHECK-NEXT: "daphne.incRef"(%[[M]])
// CHECK-COUNT-2: "daphne.decRef"
// CHECK-NEXT: "daphne.print"
// CHECK-NEXT: "daphne.decRef"(%[[M]])
// CHECK-NEXT: "daphne.return"
func.func @main(%c: i1, %n: index, %v: f64) {
  %x = "daphne.fill"(%v, %n, %n) : (f64, index, index) -> !daphne.Matrix<?x?xf64>
  %y = "daphne.ewMul"(%x, %v) : (!daphne.Matrix<?x?xf64>, f64) -> !daphne.Matrix<?x?xf64>
  %m = arith.select %c, %x, %y : !daphne.Matrix<?x?xf64>
  "daphne.print"(%m, %c, %c) : (!daphne.Matrix<?x?xf64>, i1, i1) -> ()
  "daphne.return"() : () -> ()
}
