// RUN: not irfuzz check -profile=daphne %s 2>&1 | FileCheck %s
// Counts already placed, wrongly: %m is %x or %y, and all three are released.
func.func @main(%c: i1, %n: index, %v: f64, %flag: i1) {
  %x = "daphne.fill"(%v, %n, %n) : (f64, index, index) -> !daphne.Matrix<?x?xf64>
  %y = "daphne.ewMul"(%x, %v) : (!daphne.Matrix<?x?xf64>, f64) -> !daphne.Matrix<?x?xf64>
  %m = arith.select %c, %x, %y : !daphne.Matrix<?x?xf64>
  "daphne.decRef"(%x) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.decRef"(%y) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.print"(%m, %flag, %flag) : (!daphne.Matrix<?x?xf64>, i1, i1) -> ()
  "daphne.decRef"(%m) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.return"() : () -> ()
}

// CHECK: use-after-free
// CHECK: Running @main(false : i1,
// CHECK: line 6: arith.select picks its second value
// CHECK: line 5: daphne.ewMul creates it (references: 1)
// CHECK-NEXT: line 8: daphne.decRef releases it (references: 0)
// CHECK-NEXT: line 9: daphne.print uses it after it was freed
