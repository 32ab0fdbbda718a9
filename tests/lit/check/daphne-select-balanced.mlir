// RUN: irfuzz check -profile=daphne %s
// Counts placed correctly: the selected matrix is retained before its sources are released.
func.func @main(%c: i1, %n: index, %v: f64, %flag: i1) {
  %x = "daphne.fill"(%v, %n, %n) : (f64, index, index) -> !daphne.Matrix<?x?xf64>
  %y = "daphne.ewMul"(%x, %v) : (!daphne.Matrix<?x?xf64>, f64) -> !daphne.Matrix<?x?xf64>
  %m = arith.select %c, %x, %y : !daphne.Matrix<?x?xf64>
  "daphne.incRef"(%m) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.decRef"(%x) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.decRef"(%y) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.print"(%m, %flag, %flag) : (!daphne.Matrix<?x?xf64>, i1, i1) -> ()
  "daphne.decRef"(%m) : (!daphne.Matrix<?x?xf64>) -> ()
  "daphne.return"() : () -> ()
}
