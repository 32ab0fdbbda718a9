func.func private @f1(%arg0: i1) -> (i64, i1) {
  %c0_i64 = arith.constant 0 : i64
  %c1_i64 = arith.constant 1 : i64
  %c2_i64 = arith.constant 2 : i64
  %0 = arith.xori %c1_i64, %c2_i64 : i64
  cf.cond_br %arg0, ^bb1(%c0_i64 : i64), ^bb2(%0 : i64)
^bb1(%1: i64):
  %c0_i64_0 = arith.constant 0 : i64
  %c7_i32 = arith.constant 7 : i32
  %2 = arith.subi %1, %1 : i64
  %3 = arith.trunci %2 : i64 to i32
  %4 = arith.xori %3, %3 : i32
  cf.br ^bb2(%1 : i64)
^bb2(%5: i64):
  %6 = arith.addi %5, %c1_i64 : i64
  %7 = arith.cmpi ult, %6, %c1_i64 : i64
  %true = arith.constant true
  cf.cond_br %7, ^bb3, ^bb6(%true : i1)
^bb3:
  %8 = arith.shrsi %6, %c0_i64 : i64
  cf.cond_br %7, ^bb1(%8 : i64), ^bb4
^bb4:
  %c7_i32_1 = arith.constant 7 : i32
  %c0 = arith.constant 0 : index
  %9 = memref.alloc() : memref<1xi64>
  memref.store %5, %9[%c0] : memref<1xi64>
  %10 = memref.alloca() : memref<1xi64>
  memref.store %6, %10[%c0] : memref<1xi64>
  %11 = arith.extui %7 : i1 to i64
  %12 = arith.cmpi slt, %11, %c1_i64 : i64
  %13 = arith.select %12, %10, %9 : memref<1xi64>
  cf.switch %c7_i32_1 : i32, [
    default: ^bb5(%13 : memref<1xi64>)
  ]
^bb5(%14: memref<1xi64>):
  %c1_i64_2 = arith.constant 1 : i64
  %15 = arith.addi %c1_i64_2, %c0_i64 : i64
  memref.store %15, %9[%c0] : memref<1xi64>
  %false = arith.constant false
  memref.dealloc %9 : memref<1xi64>
  return %15, %false : i64, i1
^bb6(%16: i1):
  %c2147483647_i32 = arith.constant 2147483647 : i32
  %17 = arith.trunci %0 : i64 to i32
  %18 = arith.subi %c2147483647_i32, %17 : i32
  %19 = arith.extsi %18 : i32 to i64
  %false_3 = arith.constant false
  %20 = arith.xori %false_3, %16 : i1
  %21 = arith.ori %7, %20 : i1
  return %19, %21 : i64, i1
}
func.func private @external1(i64)
func.func private @external2() -> i1
func.func @hop(%arg0: i1, %arg1: i1, %arg2: i64, %arg3: i1, %arg4: memref<1xi64>) -> (i64, i1, i1) attributes {mustprogress} {
  %0 = arith.andi %arg0, %arg0 : i1
  %1 = arith.xori %0, %arg0 : i1
  cf.cond_br %1, ^bb8(%arg2, %arg0 : i64, i1), ^bb1 {indirect}
^bb1:
  %2 = arith.andi %1, %arg0 : i1
  %c1_i64 = arith.constant 1 : i64
  %c-2_i64 = arith.constant -2 : i64
  %c0_i64 = arith.constant 0 : i64
  cf.cond_br %arg3, ^bb20(%2 : i1), ^bb2
^bb2:
  %true = arith.constant true
  %3, %4 = call @f1(%true) : (i1) -> (i64, i1)
  call @external1(%arg2) : (i64) -> ()
  %c0 = arith.constant 0 : index
  %5 = memref.alloca() : memref<1xi64>
  memref.store %arg2, %5[%c0] : memref<1xi64>
  memref.store %c0_i64, %5[%c0] : memref<1xi64>
  %6 = arith.maxsi %c1_i64, %c-2_i64 : i64
  %true_0 = arith.constant true
  %c-8583711125690940709_i64 = arith.constant -8583711125690940709 : i64
  %7 = arith.cmpi eq, %3, %c-8583711125690940709_i64 : i64
  %8 = call @external2() : () -> i1
  %9 = call @external2() : () -> i1
  cf.cond_br %7, ^bb3, ^bb7
^bb3:
  cf.br ^bb4
^bb4:
  cf.cond_br %true_0, ^bb5, ^bb6 {indirect}
^bb5:
  %10 = arith.xori %4, %9 : i1
  %11 = arith.extsi %10 : i1 to i64
  %12 = arith.addi %3, %11 : i64
  cf.cond_br %true_0, ^bb1, ^bb8(%12, %2 : i64, i1)
^bb6:
  call @external1(%6) : (i64) -> ()
  return %3, %2, %2 : i64, i1, i1
^bb7:
  call @external1(%6) : (i64) -> ()
  %c4611686018427387904_i64 = arith.constant 4611686018427387904 : i64
  memref.store %c4611686018427387904_i64, %5[%c0] : memref<1xi64>
  call @external1(%arg2) : (i64) -> ()
  %13 = arith.extui %8 : i1 to i64
  %14 = arith.xori %2, %7 : i1
  %15 = arith.ori %14, %9 : i1
  %c7_i64 = arith.constant 7 : i64
  memref.store %c7_i64, %5[%c0] : memref<1xi64>
  return %13, %2, %15 : i64, i1, i1
^bb8(%16: i64, %17: i1):
  %c0_i64_1 = arith.constant 0 : i64
  cf.cond_br %arg3, ^bb9(%c0_i64_1 : i64), ^bb9(%c0_i64_1 : i64)
^bb9(%18: i64):
  %19 = arith.xori %17, %1 : i1
  cf.br ^bb10
^bb10:
  %c1_i64_2 = arith.constant 1 : i64
  %c7_i64_3 = arith.constant 7 : i64
  %20 = arith.xori %c7_i64_3, %c0_i64_1 : i64
  %21 = arith.subi %16, %20 : i64
  %22 = arith.xori %21, %21 : i64
  %c1_i32 = arith.constant 1 : i32
  %23 = arith.trunci %21 : i64 to i32
  %24 = arith.muli %c1_i32, %23 : i32
  call @external1(%22) : (i64) -> ()
  %25 = arith.addi %18, %c1_i64_2 : i64
  %c0_4 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %26 = memref.alloc() : memref<2xi64>
  memref.store %25, %26[%c0_4] : memref<2xi64>
  memref.store %25, %26[%c1] : memref<2xi64>
  %27 = arith.ori %18, %21 : i64
  %28 = arith.xori %1, %17 : i1
  %29 = arith.andi %arg1, %28 : i1
  %30 = memref.load %26[%c0_4] : memref<2xi64>
  memref.dealloc %26 : memref<2xi64>
  %31 = arith.andi %16, %27 : i64
  %c0_5 = arith.constant 0 : index
  %c-1_i64 = arith.constant -1 : i64
  %32 = arith.cmpi ule, %27, %c-1_i64 : i64
  cf.cond_br %32, ^bb11(%arg4 : memref<1xi64>), ^bb11(%arg4 : memref<1xi64>)
^bb11(%33: memref<1xi64>):
  %34 = memref.alloca() : memref<1xi64>
  memref.store %c1_i64_2, %34[%c0_5] : memref<1xi64>
  %35 = memref.alloca() : memref<1xi64>
  memref.store %27, %35[%c0_5] : memref<1xi64>
  %36 = arith.cmpi ugt, %arg2, %c1_i64_2 : i64
  %37 = arith.select %36, %34, %35 : memref<1xi64>
  %true_6 = arith.constant true
  cf.cond_br %true_6, ^bb12(%30, %37 : i64, memref<1xi64>), ^bb12(%31, %34 : i64, memref<1xi64>)
^bb12(%38: i64, %39: memref<1xi64>):
  call @external1(%38) : (i64) -> ()
  %40 = arith.cmpi ult, %25, %31 : i64
  cf.cond_br %40, ^bb9(%25 : i64), ^bb13
^bb13:
  cf.br ^bb14(%c0_i64_1 : i64)
^bb14(%41: i64):
  %42 = arith.ori %16, %16 : i64
  %c3_i64 = arith.constant 3 : i64
  cf.br ^bb15
^bb15:
  %43 = arith.addi %41, %c1_i64_2 : i64
  %44 = arith.cmpi ult, %43, %c3_i64 : i64
  cf.cond_br %44, ^bb14(%43 : i64), ^bb16
^bb16:
  cf.cond_br %40, ^bb19, ^bb17
^bb17:
  %45 = arith.remsi %38, %c3_i64 : i64
  %46 = arith.addi %45, %42 : i64
  %47 = arith.andi %17, %17 : i1
  %c0_i32 = arith.constant 0 : i32
  %48 = arith.ori %1, %29 : i1
  cf.cond_br %48, ^bb18, ^bb21(%27 : i64)
^bb18:
  %c2_i32 = arith.constant 2 : i32
  %49 = arith.divsi %c0_i32, %c2_i32 : i32
  %50 = arith.cmpi ule, %24, %49 : i32
  %c0_7 = arith.constant 0 : index
  %51 = memref.alloca() : memref<1xi64>
  memref.store %22, %51[%c0_7] : memref<1xi64>
  %52 = memref.load %33[%c0_7] : memref<1xi64>
  return %52, %47, %50 : i64, i1, i1
^bb19:
  %53 = arith.xori %40, %1 : i1
  return %22, %arg3, %53 : i64, i1, i1
^bb20(%54: i1):
  cf.br ^bb20(%54 : i1)
^bb21(%55: i64):
  %56 = arith.cmpi ne, %55, %c1_i64_2 : i64
  return %c0_i64_1, %56, %19 : i64, i1, i1
}
