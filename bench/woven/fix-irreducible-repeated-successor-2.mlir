func.func private @external1(i8)
func.func private @external2(i1) -> (i1, i8)
func.func private @external4(memref<2xi8>) -> i8
func.func private @external7(memref<2xi8>)
func.func @tangle(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: memref<2xi8>) -> (i8, i8, i1) attributes {mustprogress} {
  %0 = arith.xori %arg1, %arg1 : i1
  cf.cond_br %0, ^bb1, ^bb21
^bb1:
  %1 = arith.ori %0, %0 : i1
  %2 = arith.andi %arg2, %1 : i1
  cf.cond_br %2, ^bb2, ^bb7 {indirect}
^bb2:
  %c0_i64 = arith.constant 0 : i64
  %3 = arith.subi %arg4, %arg4 : i8
  %4 = arith.addi %arg3, %3 : i8
  cf.br ^bb3(%c0_i64 : i64)
^bb3(%5: i64):
  %c1_i64 = arith.constant 1 : i64
  %6 = arith.extsi %4 : i8 to i64
  cf.switch %5 : i64, [
    default: ^bb4,
    0: ^bb3(%6 : i64)
  ]
^bb4:
  cf.switch %arg3 : i8, [
    default: ^bb5,
    1: ^bb22
  ]
^bb5:
  %c1_i8 = arith.constant 1 : i8
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %7 = arith.index_cast %arg3 : i8 to index
  %c2 = arith.constant 2 : index
  %8 = arith.remui %7, %c2 : index
  %9 = memref.alloc() : memref<2xi8>
  memref.store %c1_i8, %9[%c0] : memref<2xi8>
  memref.store %c1_i8, %9[%c1] : memref<2xi8>
  memref.store %arg4, %9[%8] : memref<2xi8>
  memref.dealloc %9 : memref<2xi8>
  cf.br ^bb6
^bb6:
  cf.br ^bb19
^bb7:
  %c0_0 = arith.constant 0 : index
  %c1_1 = arith.constant 1 : index
  %10 = memref.alloc() : memref<2xi8>
  memref.store %arg5, %10[%c0_0] : memref<2xi8>
  memref.store %arg5, %10[%c1_1] : memref<2xi8>
  call @external7(%10) : (memref<2xi8>) -> ()
  %c-1_i8 = arith.constant -1 : i8
  %11 = arith.addi %arg3, %c-1_i8 : i8
  memref.dealloc %10 : memref<2xi8>
  cf.br ^bb8
^bb8:
  %12 = arith.cmpi sle, %arg4, %arg5 : i8
  cf.cond_br %12, ^bb9, ^bb24
^bb9:
  %c3_i8 = arith.constant 3 : i8
  %c0_2 = arith.constant 0 : index
  %c1_3 = arith.constant 1 : index
  %13 = memref.alloc() : memref<2xi8>
  memref.store %arg5, %13[%c0_2] : memref<2xi8>
  memref.store %arg5, %13[%c1_3] : memref<2xi8>
  %14 = memref.load %13[%c0_2] : memref<2xi8>
  %15 = arith.cmpi ult, %11, %c3_i8 : i8
  memref.dealloc %13 : memref<2xi8>
  cf.cond_br %15, ^bb10, ^bb11
^bb10:
  %true = arith.constant true
  %16, %17, %18 = call @tangle(%15, %true, %arg1, %11, %11, %11, %arg6) : (i1, i1, i1, i8, i8, i8, memref<2xi8>) -> (i8, i8, i1)
  %19 = arith.extui %18 : i1 to i8
  %20 = arith.subi %17, %19 : i8
  call @external1(%20) : (i8) -> ()
  cf.br ^bb11
^bb11:
  cf.cond_br %arg0, ^bb12(%arg3, %arg5 : i8, i8), ^bb17(%arg5, %arg3 : i8, i8)
^bb12(%21: i8, %22: i8):
  %c0_i8 = arith.constant 0 : i8
  %c0_4 = arith.constant 0 : index
  %c1_5 = arith.constant 1 : index
  %23 = memref.alloca() : memref<2xi8>
  memref.store %arg4, %23[%c0_4] : memref<2xi8>
  memref.store %arg4, %23[%c1_5] : memref<2xi8>
  memref.store %c0_i8, %23[%c1_5] : memref<2xi8>
  %c0_6 = arith.constant 0 : index
  %24 = arith.addi %21, %arg4 : i8
  %25 = arith.addi %24, %arg3 : i8
  memref.store %25, %arg6[%c1_5] : memref<2xi8>
  %26 = arith.ori %21, %c0_i8 : i8
  cf.br ^bb13(%26, %23 : i8, memref<2xi8>)
^bb13(%27: i8, %28: memref<2xi8>):
  %c3_i8_7 = arith.constant 3 : i8
  cf.switch %27 : i8, [
    default: ^bb16,
    0: ^bb14,
    1: ^bb15,
    2: ^bb13(%c3_i8_7, %23 : i8, memref<2xi8>)
  ]
^bb14:
  %c1_8 = arith.constant 1 : index
  %29 = memref.alloca() : memref<2xi8>
  memref.store %21, %29[%c0_6] : memref<2xi8>
  memref.store %21, %29[%c1_8] : memref<2xi8>
  %c1_i8_9 = arith.constant 1 : i8
  %30 = arith.xori %arg5, %c1_i8_9 : i8
  %31 = arith.addi %30, %30 : i8
  %32 = arith.select %0, %c3_i8_7, %31 : i8
  %c5_i8 = arith.constant 5 : i8
  %33 = arith.cmpi ule, %21, %c5_i8 : i8
  cf.cond_br %33, ^bb13(%32, %29 : i8, memref<2xi8>), ^bb16
^bb15:
  %34 = arith.addi %27, %21 : i8
  %35 = arith.addi %arg5, %34 : i8
  %36 = memref.alloca() : memref<2xi8>
  memref.store %35, %36[%c0_6] : memref<2xi8>
  memref.store %35, %36[%c1_5] : memref<2xi8>
  %37 = arith.cmpi sle, %21, %c0_i8 : i8
  %38 = arith.select %37, %36, %arg6 : memref<2xi8>
  %c2_i8 = arith.constant 2 : i8
  %39 = arith.index_cast %35 : i8 to index
  %c2_10 = arith.constant 2 : index
  %40 = arith.remui %39, %c2_10 : index
  %41 = arith.cmpi sge, %14, %35 : i8
  %42 = arith.andi %41, %arg0 : i1
  %43 = arith.select %42, %35, %c2_i8 : i8
  cf.br ^bb13(%43, %28 : i8, memref<2xi8>)
^bb16:
  %44 = memref.load %28[%c0_6] : memref<2xi8>
  %c0_i8_11 = arith.constant 0 : i8
  %45 = arith.minui %arg5, %c0_i8_11 : i8
  %46 = arith.ori %arg3, %45 : i8
  %47 = arith.cmpi ult, %44, %46 : i8
  %48 = arith.xori %47, %arg1 : i1
  cf.cond_br %48, ^bb17(%21, %22 : i8, i8), ^bb17(%21, %22 : i8, i8)
^bb17(%49: i8, %50: i8):
  %c1_i8_12 = arith.constant 1 : i8
  %51 = arith.xori %c1_i8_12, %49 : i8
  %52 = arith.subi %arg4, %51 : i8
  cf.cond_br %0, ^bb12(%52, %51 : i8, i8), ^bb18
^bb18:
  return %49, %50, %arg0 : i8, i8, i1
^bb19:
  %c0_i8_13 = arith.constant 0 : i8
  %53 = arith.cmpi eq, %arg5, %c0_i8_13 : i8
  %54 = arith.extui %53 : i1 to i8
  %55 = arith.minsi %arg3, %54 : i8
  %56 = arith.maxui %arg3, %55 : i8
  call @external1(%55) : (i8) -> ()
  %57 = arith.muli %56, %arg3 : i8
  %58 = arith.addi %arg3, %57 : i8
  cf.cond_br %0, ^bb23(%3 : i8), ^bb20
^bb20:
  return %arg3, %58, %arg0 : i8, i8, i1
^bb21:
  %c64_i8 = arith.constant 64 : i8
  %c0_14 = arith.constant 0 : index
  %c1_15 = arith.constant 1 : index
  %59 = memref.alloca() : memref<2xi8>
  memref.store %c64_i8, %59[%c0_14] : memref<2xi8>
  memref.store %c64_i8, %59[%c1_15] : memref<2xi8>
  %60 = call @external4(%59) : (memref<2xi8>) -> i8
  %61 = memref.alloca() : memref<i8>
  memref.store %arg3, %61[] : memref<i8>
  %62 = arith.subi %arg3, %arg3 : i8
  %63, %64 = call @external2(%arg2) : (i1) -> (i1, i8)
  %65 = memref.load %61[] : memref<i8>
  %66 = arith.ori %arg5, %64 : i8
  %67 = arith.subi %66, %64 : i8
  %68 = arith.minsi %62, %67 : i8
  call @external1(%64) : (i8) -> ()
  call @external1(%68) : (i8) -> ()
  %69 = arith.subi %arg3, %68 : i8
  return %69, %arg3, %63 : i8, i8, i1
^bb22:
  %c1_i8_16 = arith.constant 1 : i8
  return %c1_i8_16, %arg5, %0 : i8, i8, i1
^bb23(%70: i8):
  cf.br ^bb23(%70 : i8)
^bb24:
  cf.br ^bb24
}
