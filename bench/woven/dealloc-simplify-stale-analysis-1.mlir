func.func private @f1(%arg0: i1) -> i1 {
  return %arg0 : i1
}
func.func private @external1(i1)
func.func @keep(%arg0: memref<6xi64>, %arg1: i1, %arg2: i1, %arg3: i64, %arg4: index) -> (i1, i1) {
  %0 = memref.cast %arg0 : memref<6xi64> to memref<?xi64>
  %1 = memref.cast %0 : memref<?xi64> to memref<6xi64>
  %false = arith.constant false
  %2 = arith.ori %arg2, %arg1 : i1
  %3 = arith.select %arg2, %arg1, %arg1 : i1
  %4 = arith.xori %2, %3 : i1
  %5 = arith.andi %4, %false : i1
  %6 = scf.if %5 -> (memref<6xi64>) {
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %7 = arith.remui %arg4, %c6 : index
    %8 = arith.ori %4, %4 : i1
    memref.store %arg3, %1[%7] : memref<6xi64>
    %c1 = arith.constant 1 : index
    %9 = memref.alloca() : memref<2xi64>
    memref.store %c1_i64, %9[%c0] : memref<2xi64>
    memref.store %c1_i64, %9[%c1] : memref<2xi64>
    %10 = memref.alloc() : memref<6xi64>
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c-214255402525419438 = arith.constant -214255402525419438 : index
    %11 = arith.index_cast %8 : i1 to index
    %12 = arith.maxui %11, %c-214255402525419438 : index
    %13 = arith.remui %12, %c6 : index
    %14 = arith.floordivsi %c4, %c4 : index
    %15 = memref.alloc() : memref<6xi64>
    memref.store %arg3, %15[%c0] : memref<6xi64>
    memref.store %arg3, %15[%c1] : memref<6xi64>
    memref.store %arg3, %15[%c2] : memref<6xi64>
    memref.store %arg3, %15[%c3] : memref<6xi64>
    memref.store %arg3, %15[%c4] : memref<6xi64>
    memref.store %arg3, %15[%c5] : memref<6xi64>
    memref.store %arg3, %15[%13] : memref<6xi64>
    memref.dealloc %15 : memref<6xi64>
    %16 = memref.load %9[%c0] : memref<2xi64>
    %c6_0 = arith.constant 6 : index
    %c63 = arith.constant 63 : index
    %17 = arith.shrsi %14, %c63 : index
    %18 = arith.remui %17, %c6_0 : index
    memref.store %16, %arg0[%18] : memref<6xi64>
    scf.yield %10 : memref<6xi64>
  } else {
    scf.yield %1 : memref<6xi64>
  }
  %19 = memref.alloc() : memref<6xi64>
  %20 = bufferization.dealloc (%arg0, %19 : memref<6xi64>, memref<6xi64>) if (%arg2, %arg2) retain (%6 : memref<6xi64>)
  memref.dealloc %19 : memref<6xi64>
  %c0_1 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  %c2_3 = arith.constant 2 : index
  %c3_4 = arith.constant 3 : index
  %c4_5 = arith.constant 4 : index
  %c5_6 = arith.constant 5 : index
  %21 = memref.alloc() : memref<6xi64>
  memref.store %arg3, %21[%c0_1] : memref<6xi64>
  memref.store %arg3, %21[%c1_2] : memref<6xi64>
  memref.store %arg3, %21[%c2_3] : memref<6xi64>
  memref.store %arg3, %21[%c3_4] : memref<6xi64>
  memref.store %arg3, %21[%c4_5] : memref<6xi64>
  memref.store %arg3, %21[%c5_6] : memref<6xi64>
  %c1_i64_7 = arith.constant 1 : i64
  %22 = arith.andi %c1_i64_7, %arg3 : i64
  %true = arith.constant true
  %23 = scf.if %arg2 -> (i1) {
    %24 = arith.select %20, %20, %20 : i1
    %25 = arith.xori %24, %arg1 : i1
    %26 = func.call @f1(%25) : (i1) -> i1
    %false_8 = arith.constant false
    %c0_i64 = arith.constant 0 : i64
    %27 = arith.xori %26, %arg2 : i1
    scf.yield %27 : i1
  } else {
    scf.yield %20 : i1
  }
  %c0_i64_9 = arith.constant 0 : i64
  %28 = arith.minui %c0_i64_9, %arg3 : i64
  %29 = arith.addi %22, %c1_i64_7 : i64
  %30 = arith.cmpi sgt, %29, %28 : i64
  %31 = arith.extsi %30 : i1 to i64
  %32 = arith.cmpi ule, %31, %28 : i64
  cf.cond_br %32, ^bb1, ^bb2(%arg2 : i1)
^bb1:
  %33 = arith.andi %false, %20 : i1
  cf.br ^bb2(%33 : i1)
^bb2(%34: i1):
  %35 = arith.select %arg2, %false, %32 : i1
  %36 = arith.xori %false, %true : i1
  %37 = arith.andi %36, %35 : i1
  %c0_10 = arith.constant 0 : index
  memref.store %22, %0[%c0_10] : memref<?xi64>
  %38 = arith.extui %37 : i1 to i8
  %39 = arith.subi %38, %38 : i8
  %40 = arith.cmpi ule, %39, %38 : i8
  %41 = arith.ori %34, %35 : i1
  %42 = arith.xori %34, %35 : i1
  call @external1(%42) : (i1) -> ()
  %43 = arith.xori %41, %40 : i1
  %44 = arith.ori %true, %43 : i1
  %45 = arith.xori %23, %44 : i1
  %46 = arith.ori %45, %40 : i1
  %47 = arith.andi %20, %46 : i1
  %c8_i64 = arith.constant 8 : i64
  %48 = arith.minui %arg3, %c1_i64_7 : i64
  %49 = arith.xori %48, %22 : i64
  %c-2_i64 = arith.constant -2 : i64
  %c4_i64 = arith.constant 4 : i64
  %c0_11 = arith.constant 0 : index
  %c1_12 = arith.constant 1 : index
  %c2_13 = arith.constant 2 : index
  %50 = memref.alloc() : memref<2xi8>
  memref.store %38, %50[%c0_11] : memref<2xi8>
  memref.store %38, %50[%c1_12] : memref<2xi8>
  affine.store %39, %50[0] : memref<2xi8>
  memref.dealloc %50 : memref<2xi8>
  %c3_14 = arith.constant 3 : index
  %c4_15 = arith.constant 4 : index
  %c5_16 = arith.constant 5 : index
  %51 = memref.alloc() : memref<6xi64>
  memref.store %c4_i64, %51[%c0_11] : memref<6xi64>
  memref.store %c4_i64, %51[%c1_12] : memref<6xi64>
  memref.store %c4_i64, %51[%c2_13] : memref<6xi64>
  memref.store %c4_i64, %51[%c3_14] : memref<6xi64>
  memref.store %c4_i64, %51[%c4_15] : memref<6xi64>
  memref.store %c4_i64, %51[%c5_16] : memref<6xi64>
  %c6_17 = arith.constant 6 : index
  %52 = arith.remui %arg4, %c6_17 : index
  %c4_i64_18 = arith.constant 4 : i64
  %53 = arith.floordivsi %c-2_i64, %c4_i64_18 : i64
  memref.store %53, %21[%52] : memref<6xi64>
  %c9_i64 = arith.constant 9 : i64
  %54 = arith.xori %arg3, %c9_i64 : i64
  %55 = arith.cmpi sge, %arg4, %52 : index
  %c0_19 = arith.constant 0 : index
  memref.store %28, %1[%c0_19] : memref<6xi64>
  %56 = arith.select %55, %49, %c8_i64 : i64
  %57 = arith.cmpi ugt, %49, %56 : i64
  %c5_20 = arith.constant 5 : index
  %58 = memref.load %51[%c5_20] : memref<6xi64>
  memref.dealloc %51 : memref<6xi64>
  %59 = arith.cmpi ne, %58, %53 : i64
  %60 = arith.xori %59, %true : i1
  %61 = arith.ori %60, %47 : i1
  %62 = arith.xori %61, %61 : i1
  %63 = arith.ori %59, %62 : i1
  %true_21 = arith.constant true
  memref.dealloc %21 : memref<6xi64>
  return %57, %63 : i1, i1
}
