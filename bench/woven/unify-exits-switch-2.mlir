func.func private @external1(i8)
func.func private @f1(%arg0: i8, %arg1: i8) -> (i8, i8) {
  %c9_i8 = arith.constant 9 : i8
  %c5_i8 = arith.constant 5 : i8
  %0 = arith.minui %c5_i8, %c9_i8 : i8
  %1 = arith.subi %0, %arg0 : i8
  %2 = arith.addi %arg1, %1 : i8
  return %1, %2 : i8, i8
}
func.func private @external2(i8, i64)
func.func @leave(%arg0: i8, %arg1: i1, %arg2: memref<4xi8>) -> (i8, i8, i8) {
  cf.br ^bb1(%arg0 : i8)
^bb1(%0: i8):
  %c7_i8 = arith.constant 7 : i8
  %c-1_i8 = arith.constant -1 : i8
  %1 = arith.addi %arg0, %c-1_i8 : i8
  %c3_i8 = arith.constant 3 : i8
  %2 = arith.cmpi ult, %1, %c3_i8 : i8
  cf.cond_br %2, ^bb2, ^bb3
^bb2:
  %3 = arith.extui %arg1 : i1 to i64
  %4, %5 = call @f1(%1, %1) : (i8, i8) -> (i8, i8)
  call @external2(%0, %3) : (i8, i64) -> ()
  %c1_i64 = arith.constant 1 : i64
  %6 = arith.cmpi eq, %3, %c1_i64 : i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %7 = memref.alloca() : memref<4xi8>
  memref.store %0, %7[%c0] : memref<4xi8>
  memref.store %0, %7[%c1] : memref<4xi8>
  memref.store %0, %7[%c2] : memref<4xi8>
  memref.store %0, %7[%c3] : memref<4xi8>
  %8, %9, %10 = call @leave(%1, %6, %arg2) : (i8, i1, memref<4xi8>) -> (i8, i8, i8)
  %c3_0 = arith.constant 3 : index
  %11 = arith.minsi %8, %8 : i8
  memref.store %11, %7[%c3_0] : memref<4xi8>
  %12 = arith.addi %9, %10 : i8
  %c0_1 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %13 = arith.index_castui %4 : i8 to index
  %14 = arith.addi %c0_1, %13 : index
  %15 = arith.index_castui %5 : i8 to index
  %16 = arith.remui %15, %c4 : index
  memref.store %12, %arg2[%16] : memref<4xi8>
  cf.cond_br %6, ^bb3, ^bb3
^bb3:
  %17 = arith.cmpi sle, %arg0, %1 : i8
  %18 = arith.select %17, %1, %arg0 : i8
  cf.switch %18 : i8, [
    default: ^bb4,
    1: ^bb20(%c7_i8, %0 : i8, i8)
  ]
^bb4:
  %c4_i8 = arith.constant 4 : i8
  %c0_2 = arith.constant 0 : index
  %c1_3 = arith.constant 1 : index
  %c2_4 = arith.constant 2 : index
  %c3_5 = arith.constant 3 : index
  %19 = memref.alloca() : memref<4xi8>
  memref.store %0, %19[%c0_2] : memref<4xi8>
  memref.store %0, %19[%c1_3] : memref<4xi8>
  memref.store %0, %19[%c2_4] : memref<4xi8>
  memref.store %0, %19[%c3_5] : memref<4xi8>
  memref.store %c4_i8, %19[%c1_3] : memref<4xi8>
  cf.cond_br %arg1, ^bb5, ^bb19
^bb5:
  %c5_i8 = arith.constant 5 : i8
  %20, %21 = call @f1(%arg0, %0) : (i8, i8) -> (i8, i8)
  cf.switch %21 : i8, [
    default: ^bb1(%21 : i8),
    3: ^bb6,
    4: ^bb17
  ]
^bb6:
  %22 = arith.addi %arg0, %c-1_i8 : i8
  %23 = arith.cmpi ult, %22, %c3_i8 : i8
  cf.cond_br %23, ^bb7, ^bb8
^bb7:
  %24 = memref.alloca() : memref<4xi8>
  memref.store %22, %24[%c0_2] : memref<4xi8>
  memref.store %22, %24[%c1_3] : memref<4xi8>
  memref.store %22, %24[%c2_4] : memref<4xi8>
  memref.store %22, %24[%c3_5] : memref<4xi8>
  %25, %26, %27 = call @leave(%22, %2, %24) : (i8, i1, memref<4xi8>) -> (i8, i8, i8)
  %28 = arith.addi %25, %26 : i8
  call @external1(%28) : (i8) -> ()
  cf.br ^bb9
^bb8:
  memref.store %21, %arg2[%c0_2] : memref<4xi8>
  %c0_i8 = arith.constant 0 : i8
  cf.br ^bb10(%c0_i8, %20 : i8, i8)
^bb9:
  memref.store %21, %arg2[%c0_2] : memref<4xi8>
  %c0_i8_6 = arith.constant 0 : i8
  cf.br ^bb10(%c0_i8_6, %20 : i8, i8)
^bb10(%29: i8, %30: i8):
  %31 = arith.xori %30, %30 : i8
  %32 = memref.load %arg2[%c3_5] : memref<4xi8>
  %33 = arith.addi %32, %c5_i8 : i8
  %34 = memref.alloca() : memref<4xi8>
  memref.store %arg0, %34[%c0_2] : memref<4xi8>
  memref.store %arg0, %34[%c1_3] : memref<4xi8>
  memref.store %arg0, %34[%c2_4] : memref<4xi8>
  memref.store %arg0, %34[%c3_5] : memref<4xi8>
  memref.store %33, %34[%c1_3] : memref<4xi8>
  %c1_i8 = arith.constant 1 : i8
  %35 = arith.addi %29, %c1_i8 : i8
  %c4_i8_7 = arith.constant 4 : i8
  %36 = arith.cmpi ult, %35, %c4_i8_7 : i8
  %37 = arith.subi %31, %31 : i8
  %38 = arith.xori %37, %c3_i8 : i8
  call @external1(%38) : (i8) -> ()
  %39 = arith.index_castui %29 : i8 to index
  %40 = arith.minui %35, %c3_i8 : i8
  %41 = arith.xori %18, %40 : i8
  cf.switch %41 : i8, [
    default: ^bb14,
    2: ^bb12,
    3: ^bb11
  ]
^bb11:
  %c0_i8_8 = arith.constant 0 : i8
  memref.store %c0_i8_8, %34[%c2_4] : memref<4xi8>
  cf.br ^bb14
^bb12:
  %42 = arith.xori %29, %arg0 : i8
  memref.store %42, %arg2[%c2_4] : memref<4xi8>
  %c2_i8 = arith.constant 2 : i8
  %true = arith.constant true
  %c-2_i8 = arith.constant -2 : i8
  cf.switch %c2_i8 : i8, [
    default: ^bb14,
    2: ^bb15(%34, %true, %c-2_i8, %33 : memref<4xi8>, i1, i8, i8),
    1: ^bb13,
    0: ^bb20(%42, %37 : i8, i8)
  ]
^bb13:
  %43 = arith.xori %c1_i8, %0 : i8
  %c4_9 = arith.constant 4 : index
  %44 = arith.remui %39, %c4_9 : index
  memref.store %43, %arg2[%44] : memref<4xi8>
  cf.br ^bb14
^bb14:
  %c4_10 = arith.constant 4 : index
  %45 = arith.remui %39, %c4_10 : index
  %46 = arith.cmpi sgt, %32, %0 : i8
  cf.cond_br %46, ^bb21, ^bb15(%34, %36, %35, %29 : memref<4xi8>, i1, i8, i8)
^bb15(%47: memref<4xi8>, %48: i1, %49: i8, %50: i8):
  %c0_i8_11 = arith.constant 0 : i8
  memref.store %c0_i8_11, %47[%c1_3] : memref<4xi8>
  %51 = memref.load %arg2[%c1_3] : memref<4xi8>
  %52 = arith.select %17, %49, %51 : i8
  memref.store %52, %arg2[%c2_4] : memref<4xi8>
  cf.cond_br %48, ^bb10(%49, %49 : i8, i8), ^bb16
^bb16:
  return %21, %arg0, %50 : i8, i8, i8
^bb17:
  %53 = arith.sitofp %20 : i8 to f32
  %c1_i8_12 = arith.constant 1 : i8
  %54 = arith.ori %1, %c1_i8_12 : i8
  %55 = arith.remsi %1, %54 : i8
  %56 = arith.subi %20, %55 : i8
  %true_13 = arith.constant true
  %57 = arith.andi %2, %true_13 : i1
  cf.cond_br %17, ^bb15(%arg2, %57, %56, %1 : memref<4xi8>, i1, i8, i8), ^bb18
^bb18:
  return %arg0, %arg0, %56 : i8, i8, i8
^bb19:
  %c1_i8_14 = arith.constant 1 : i8
  return %0, %arg0, %c1_i8_14 : i8, i8, i8
^bb20(%58: i8, %59: i8):
  %c1_i8_15 = arith.constant 1 : i8
  %c0_i8_16 = arith.constant 0 : i8
  %60 = arith.addi %59, %c1_i8_15 : i8
  %61 = arith.andi %60, %c0_i8_16 : i8
  %c3_17 = arith.constant 3 : index
  memref.store %61, %arg2[%c3_17] : memref<4xi8>
  cf.br ^bb20(%58, %0 : i8, i8)
^bb21:
  memref.store %c5_i8, %19[%c0_2] : memref<4xi8>
  %c0_i8_18 = arith.constant 0 : i8
  %62 = arith.maxui %c5_i8, %30 : i8
  %63 = arith.minsi %62, %37 : i8
  return %63, %c0_i8_18, %18 : i8, i8, i8
}
