func.func private @emit(i64, i64)
func.func @user(%arg0: i64, %arg1: i1, %arg2: i1) -> (i64, i64) {
  %c7_i64 = arith.constant 7 : i64
  %0 = arith.subi %arg0, %c7_i64 : i64
  %1 = arith.cmpi ult, %arg0, %0 : i64
  call @emit(%arg0, %0) : (i64, i64) -> ()
  %2, %3 = scf.if %1 -> (i64, i64) {
    %c-2_i64 = arith.constant -2 : i64
    %4 = arith.divsi %0, %c-2_i64 : i64
    %5 = memref.alloc() : memref<i64>
    memref.store %arg0, %5[] : memref<i64>
    memref.store %4, %5[] : memref<i64>
    %6 = arith.ori %4, %0 : i64
    %7 = arith.subi %arg0, %arg0 : i64
    %8 = arith.addi %7, %6 : i64
    %9 = arith.cmpi ugt, %0, %8 : i64
    %10 = memref.alloc() : memref<i64>
    memref.store %8, %10[] : memref<i64>
    %11 = arith.andi %9, %9 : i1
    %12 = arith.index_castui %11 : i1 to index
    %c6 = arith.constant 6 : index
    %13 = arith.cmpi sgt, %12, %c6 : index
    %14 = scf.if %13 -> (i64) {
      %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
      %c6_i64 = arith.constant 6 : i64
      %15 = memref.alloc() : memref<i64>
      memref.store %c6_i64, %15[] : memref<i64>
      %16 = memref.load %15[] : memref<i64>
      memref.dealloc %15 : memref<i64>
      %true = arith.constant true
      %17 = arith.muli %c9223372036854775807_i64, %arg0 : i64
      %18 = arith.select %9, %c-2_i64, %17 : i64
      %c2_i64 = arith.constant 2 : i64
      %19 = arith.addi %18, %c2_i64 : i64
      %20 = arith.addi %19, %16 : i64
      scf.yield %20 : i64
    } else {
      scf.yield %4 : i64
    }
    %true_0 = arith.constant true
    %true_1 = arith.constant true
    bufferization.dealloc (%5 : memref<i64>) if (%true_1)
    memref.dealloc %10 : memref<i64>
    scf.yield %14, %8 : i64, i64
  } else {
    scf.yield %arg0, %arg0 : i64, i64
  }
  %c0_i64 = arith.constant 0 : i64
  %21 = memref.alloc() : memref<i64>
  memref.store %c0_i64, %21[] : memref<i64>
  memref.store %3, %21[] : memref<i64>
  %22 = memref.load %21[] : memref<i64>
  memref.dealloc %21 : memref<i64>
  %true_2 = arith.constant true
  scf.if %1 {
    %true_3 = arith.constant true
  }
  %23 = memref.alloc() : memref<i64>
  memref.store %arg0, %23[] : memref<i64>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6_i64_4 = arith.constant 6 : i64
  %24, %25 = scf.for %arg3 = %c1 to %c0 step %c2 iter_args(%arg4 = %0, %arg5 = %c6_i64_4) -> (i64, i64) {
    %c5_i64 = arith.constant 5 : i64
    %26 = arith.remsi %arg0, %c5_i64 : i64
    affine.store %26, %23[] : memref<i64>
    %c8_i64 = arith.constant 8 : i64
    %27 = arith.ceildivsi %3, %c8_i64 : i64
    %28 = arith.addi %27, %26 : i64
    %29 = arith.index_cast %arg3 : index to i64
    %30 = arith.addi %28, %29 : i64
    scf.yield %28, %30 : i64, i64
  }
  call @emit(%arg0, %24) : (i64, i64) -> ()
  %c0_i64_5 = arith.constant 0 : i64
  %c1_i64 = arith.constant 1 : i64
  %c-1_i64 = arith.constant -1 : i64
  %c3_i64 = arith.constant 3 : i64
  %31 = arith.cmpi sge, %arg0, %c3_i64 : i64
  %32 = arith.select %1, %c1_i64, %c1_i64 : i64
  %33 = arith.ori %3, %32 : i64
  %34 = arith.remsi %arg0, %33 : i64
  %35 = arith.subi %34, %arg0 : i64
  %c9223372036854775807_i64_6 = arith.constant 9223372036854775807 : i64
  %36 = arith.andi %34, %c3_i64 : i64
  %37 = arith.shli %c9223372036854775807_i64_6, %36 : i64
  memref.store %37, %23[] : memref<i64>
  %c3 = arith.constant 3 : index
  %false = arith.constant false
  %38 = scf.for %arg6 = %c0 to %c3 step %c1 iter_args(%arg7 = %false) -> (i1) {
    %39 = arith.xori %31, %31 : i1
    scf.yield %39 : i1
  }
  %40 = arith.subi %c-1_i64, %2 : i64
  %41 = arith.andi %c0_i64_5, %c3_i64 : i64
  %42 = arith.shrsi %35, %41 : i64
  %43 = arith.select %arg1, %31, %38 : i1
  %44 = arith.select %43, %42, %40 : i64
  %45 = memref.load %23[] : memref<i64>
  %46 = arith.ori %c3_i64, %c1_i64 : i64
  %47 = arith.andi %35, %46 : i64
  %48 = arith.shrui %44, %47 : i64
  %49 = arith.muli %22, %48 : i64
  %50 = arith.xori %c0_i64_5, %49 : i64
  %c8_i64_7 = arith.constant 8 : i64
  memref.store %33, %23[] : memref<i64>
  %51 = arith.divui %arg0, %c8_i64_7 : i64
  %52 = arith.muli %50, %51 : i64
  %c3_i64_8 = arith.constant 3 : i64
  %53 = arith.remui %52, %c3_i64_8 : i64
  %54 = arith.subi %33, %46 : i64
  %55 = arith.cmpi ne, %54, %34 : i64
  %56 = arith.select %55, %2, %52 : i64
  %57 = arith.subi %53, %56 : i64
  %58 = arith.remui %57, %c1_i64 : i64
  %59 = arith.ori %58, %c1_i64 : i64
  memref.store %58, %23[] : memref<i64>
  memref.store %c1_i64, %23[] : memref<i64>
  %60 = scf.if %arg2 -> (i64) {
    %61 = arith.subi %51, %50 : i64
    %62 = arith.addi %52, %61 : i64
    scf.yield %62 : i64
  } else {
    scf.yield %45 : i64
  }
  %63 = arith.minui %60, %44 : i64
  %64 = arith.addi %45, %48 : i64
  %65 = arith.ori %64, %c1_i64 : i64
  %66 = arith.remsi %c0_i64_5, %65 : i64
  %67 = arith.xori %66, %c7_i64 : i64
  %68 = arith.subi %67, %63 : i64
  %c-2_i64_9 = arith.constant -2 : i64
  %69 = arith.select %55, %68, %c-2_i64_9 : i64
  %70 = arith.ceildivui %69, %59 : i64
  %c9_i64 = arith.constant 9 : i64
  %71 = arith.xori %70, %c9_i64 : i64
  call @emit(%71, %59) : (i64, i64) -> ()
  %c9_i64_10 = arith.constant 9 : i64
  %c-253961148963725544_i64 = arith.constant -253961148963725544 : i64
  %72 = arith.cmpi ne, %50, %c-253961148963725544_i64 : i64
  scf.if %72 {
    %73 = memref.alloc() : memref<i64>
    memref.store %c9_i64_10, %73[] : memref<i64>
    memref.store %arg0, %73[] : memref<i64>
    memref.dealloc %73 : memref<i64>
    %true_11 = arith.constant true
    %true_12 = arith.constant true
  } else {
    %c2_i64_13 = arith.constant 2 : i64
    %74 = arith.divsi %c2_i64_13, %c2_i64_13 : i64
    memref.store %74, %23[] : memref<i64>
  }
  %true_14 = arith.constant true
  %true_15 = arith.constant true
  %75 = arith.select %arg1, %3, %34 : i64
  %76 = arith.maxsi %71, %75 : i64
  %77 = arith.muli %52, %25 : i64
  memref.dealloc %23 : memref<i64>
  return %76, %77 : i64, i64
}
