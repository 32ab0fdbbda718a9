func.func private @external1(i64)
func.func private @external2(index)
func.func private @f2() -> i64 attributes {mustprogress} {
  %c1_i64 = arith.constant 1 : i64
  return %c1_i64 : i64
}
func.func @f1() -> (i64, i64, index) {
  %c-1_i64 = arith.constant -1 : i64
  %c0_i64 = arith.constant 0 : i64
  %c3_i64 = arith.constant 3 : i64
  %c-3590576822974967632_i64 = arith.constant -3590576822974967632 : i64
  %c4_i64 = arith.constant 4 : i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.alloc() : memref<3xi64>
  memref.store %c0_i64, %0[%c0] : memref<3xi64>
  memref.store %c0_i64, %0[%c1] : memref<3xi64>
  memref.store %c0_i64, %0[%c2] : memref<3xi64>
  memref.store %c3_i64, %0[%c0] : memref<3xi64>
  %1 = arith.shrsi %c-3590576822974967632_i64, %c4_i64 : i64
  %c0_0 = arith.constant 0 : index
  %c8_i64 = arith.constant 8 : i64
  %2 = arith.cmpi sgt, %1, %c8_i64 : i64
  %3 = scf.if %2 -> (i64) {
    %c1_1 = arith.constant 1 : index
    %c2_2 = arith.constant 2 : index
    %c1_i64 = arith.constant 1 : i64
    scf.yield %1 : i64
  } else {
    %4 = arith.index_cast %1 : i64 to index
    %5 = arith.muli %4, %4 : index
    %6 = arith.index_castui %5 : index to i64
    scf.yield %6 : i64
  }
  %c1_3 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2_4 = arith.constant 2 : index
  scf.for %arg0 = %c1_3 to %c3 step %c2_4 {
    func.call @external2(%arg0) : (index) -> ()
    %c1_5 = arith.constant 1 : index
    %c2_6 = arith.constant 2 : index
    %c1_i64_7 = arith.constant 1 : i64
  }
  %c1_i64_8 = arith.constant 1 : i64
  %7 = memref.alloc() : memref<3xi64>
  memref.store %1, %7[%c0_0] : memref<3xi64>
  memref.store %1, %7[%c1_3] : memref<3xi64>
  memref.store %1, %7[%c2_4] : memref<3xi64>
  memref.store %c1_i64_8, %7[%c0_0] : memref<3xi64>
  %8 = memref.alloc() : memref<3xi64>
  memref.store %c3_i64, %8[%c0_0] : memref<3xi64>
  memref.store %c3_i64, %8[%c1_3] : memref<3xi64>
  memref.store %c3_i64, %8[%c2_4] : memref<3xi64>
  %9 = memref.load %8[%c2_4] : memref<3xi64>
  %c9_i64 = arith.constant 9 : i64
  %10 = arith.cmpi eq, %9, %c9_i64 : i64
  %11 = memref.load %0[%c0_0] : memref<3xi64>
  cf.cond_br %10, ^bb1, ^bb7
^bb1:
  %12 = arith.cmpi ule, %1, %1 : i64
  cf.cond_br %12, ^bb2, ^bb3(%1, %10, %7 : i64, i1, memref<3xi64>)
^bb2:
  %13 = scf.if %10 -> (memref<3xi64>) {
    %c7_i64 = arith.constant 7 : i64
    %14 = arith.addi %c7_i64, %9 : i64
    func.call @external1(%14) : (i64) -> ()
    scf.yield %8 : memref<3xi64>
  } else {
    scf.yield %8 : memref<3xi64>
  }
  %c5_i64 = arith.constant 5 : i64
  %15 = arith.cmpi uge, %1, %c5_i64 : i64
  %16 = arith.extsi %15 : i1 to i64
  %c-2_i64 = arith.constant -2 : i64
  %17 = arith.addi %3, %c-2_i64 : i64
  %18 = arith.cmpi sge, %16, %17 : i64
  cf.br ^bb3(%9, %18, %13 : i64, i1, memref<3xi64>)
^bb3(%19: i64, %20: i1, %21: memref<3xi64>):
  cf.cond_br %20, ^bb5, ^bb4
^bb4:
  %22 = arith.index_cast %1 : i64 to index
  %c8 = arith.constant 8 : index
  %23 = arith.subi %22, %c8 : index
  cf.br ^bb6
^bb5:
  %c-2_i64_9 = arith.constant -2 : i64
  %24 = arith.floordivsi %3, %c-2_i64_9 : i64
  memref.store %24, %7[%c0_0] : memref<3xi64>
  %25 = memref.load %21[%c2_4] : memref<3xi64>
  %c-8395591250274000436_i64 = arith.constant -8395591250274000436 : i64
  %26 = arith.addi %c-8395591250274000436_i64, %9 : i64
  call @external1(%26) : (i64) -> ()
  cf.br ^bb6
^bb6:
  cf.br ^bb7
^bb7:
  %27 = arith.addi %9, %c0_i64 : i64
  %28 = arith.minui %27, %11 : i64
  %29 = arith.muli %28, %27 : i64
  %30 = arith.addi %27, %29 : i64
  %31 = arith.addi %9, %30 : i64
  %c2_i64 = arith.constant 2 : i64
  %c4_i64_10 = arith.constant 4 : i64
  %32 = arith.subi %c4_i64_10, %27 : i64
  %33 = arith.xori %32, %9 : i64
  %34 = arith.subi %33, %27 : i64
  %35 = arith.addi %34, %1 : i64
  %36 = arith.subi %35, %34 : i64
  %37 = arith.addi %36, %31 : i64
  %38 = arith.addi %9, %37 : i64
  %39 = arith.cmpi sle, %38, %c2_i64 : i64
  %40 = arith.maxsi %31, %c0_i64 : i64
  %41 = arith.muli %c-1_i64, %40 : i64
  %c1_i64_11 = arith.constant 1 : i64
  %42 = arith.cmpi sgt, %3, %c1_i64_11 : i64
  cf.cond_br %42, ^bb9, ^bb8
^bb8:
  cf.br ^bb10
^bb9:
  %43 = arith.muli %33, %41 : i64
  %44 = arith.index_castui %43 : i64 to index
  %c3_12 = arith.constant 3 : index
  %45 = arith.remui %44, %c3_12 : index
  call @external2(%45) : (index) -> ()
  %46 = call @f2() : () -> i64
  call @external1(%46) : (i64) -> ()
  cf.br ^bb10
^bb10:
  memref.store %38, %8[%c2_4] : memref<3xi64>
  %47 = arith.muli %41, %40 : i64
  %48 = arith.select %39, %47, %c0_i64 : i64
  return %48, %31, %c1_3 : i64, i64, index
}
func.func private @same(%arg0: memref<3xi64>, %arg1: i64, %arg2: index) -> (memref<3xi64>, index, index) {
  %false = arith.constant false
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0, %1 = scf.for %arg3 = %c0 to %c0 step %c1 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (i64, index) {
    %c0_i64 = arith.constant 0 : i64
    %c-2_i64 = arith.constant -2 : i64
    %2 = arith.divsi %arg1, %c-2_i64 : i64
    %3 = arith.maxsi %2, %arg1 : i64
    scf.yield %3, %arg3 : i64, index
  }
  %c2 = arith.constant 2 : index
  %c0_i64_0 = arith.constant 0 : i64
  %4 = arith.addi %arg1, %c0_i64_0 : i64
  memref.store %4, %arg0[%c2] : memref<3xi64>
  %c3 = arith.constant 3 : index
  cf.cond_br %false, ^bb1(%arg1 : i64), ^bb2(%c3 : index)
^bb1(%5: i64):
  %6, %7, %8 = call @f1() : () -> (i64, i64, index)
  %c2_1 = arith.constant 2 : index
  %c1_i64 = arith.constant 1 : i64
  %9 = arith.xori %6, %7 : i64
  %10 = arith.ori %9, %c1_i64 : i64
  %11 = arith.addi %5, %c1_i64 : i64
  %12 = arith.addi %11, %arg1 : i64
  %13 = arith.ceildivsi %12, %10 : i64
  memref.store %13, %arg0[%c2_1] : memref<3xi64>
  memref.store %0, %arg0[%c2_1] : memref<3xi64>
  cf.br ^bb2(%8 : index)
^bb2(%14: index):
  %c0_2 = arith.constant 0 : index
  %15 = arith.cmpi ule, %arg1, %0 : i64
  %16 = arith.xori %15, %false : i1
  %17 = arith.xori %15, %16 : i1
  scf.if %17 {
    %18 = arith.muli %arg1, %0 : i64
    memref.store %18, %arg0[%c0_2] : memref<3xi64>
  }
  return %arg0, %14, %1 : memref<3xi64>, index, index
}
