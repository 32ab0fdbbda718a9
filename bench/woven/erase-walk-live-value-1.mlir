func.func private @f1(%arg0: i1) -> i1 {
  %true = arith.constant true
  return %true : i1
}
func.func private @external1(i32)
func.func @later(%arg0: i32, %arg1: i1, %arg2: i1, %arg3: memref<i32>, %arg4: i16) -> (i32, i1, i1) {
  %c1_i32 = arith.constant 1 : i32
  %0, %1, %2, %3, %4, %5 = scf.if %arg1 -> (i1, i1, i32, i32, i32, i32) {
    %6 = arith.extsi %arg2 : i1 to i32
    %7 = arith.addi %6, %c1_i32 : i32
    %8 = arith.remui %7, %arg0 : i32
    %9 = arith.xori %c1_i32, %8 : i32
    %10 = arith.addi %arg0, %arg0 : i32
    %false = arith.constant false
    %true = arith.constant true
    %11 = arith.ori %arg1, %arg1 : i1
    %12 = arith.select %arg2, %11, %true : i1
    scf.yield %arg2, %12, %10, %9, %8, %6 : i1, i1, i32, i32, i32, i32
  } else {
    %c2_i32 = arith.constant 2 : i32
    %13 = arith.divsi %arg0, %c2_i32 : i32
    %c7_i32 = arith.constant 7 : i32
    %14 = arith.cmpi uge, %13, %c7_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.yield %14, %arg1, %c1_i32, %arg0, %arg0, %c0_i32 : i1, i1, i32, i32, i32, i32
  }
  %15 = arith.subi %3, %c1_i32 : i32
  %16 = arith.xori %arg1, %1 : i1
  %17 = arith.ori %16, %arg1 : i1
  %18, %19 = scf.if %17 -> (memref<i32>, i1) {
    %c0_i32_0 = arith.constant 0 : i32
    memref.store %c0_i32_0, %arg3[] : memref<i32>
    %false_1 = arith.constant false
    %20 = arith.xori %arg1, %false_1 : i1
    %21 = arith.ori %20, %false_1 : i1
    %22 = memref.alloc() : memref<i32>
    memref.store %2, %22[] : memref<i32>
    scf.yield %22, %21 : memref<i32>, i1
  } else {
    %c6_i32 = arith.constant 6 : i32
    %23 = memref.alloc() : memref<i32>
    memref.store %c6_i32, %23[] : memref<i32>
    %c1_i16 = arith.constant 1 : i16
    %24 = arith.cmpi ne, %arg4, %c1_i16 : i16
    scf.if %24 {
      %c0_i32_2 = arith.constant 0 : i32
      %25 = arith.minui %2, %c0_i32_2 : i32
      memref.store %25, %arg3[] : memref<i32>
    }
    scf.yield %23, %arg1 : memref<i32>, i1
  }
  call @external1(%3) : (i32) -> ()
  %true_3 = arith.constant true
  %c1_i32_4 = arith.constant 1 : i32
  memref.store %c1_i32_4, %arg3[] : memref<i32>
  %26 = arith.xori %19, %16 : i1
  %27 = arith.xori %26, %19 : i1
  %28 = call @f1(%27) : (i1) -> i1
  %29 = arith.ori %true_3, %19 : i1
  %30 = memref.load %18[] : memref<i32>
  cf.cond_br %arg2, ^bb1, ^bb2
^bb1:
  %c1_i32_5 = arith.constant 1 : i32
  cf.br ^bb2
^bb2:
  %c1_i32_6 = arith.constant 1 : i32
  memref.store %c1_i32_6, %18[] : memref<i32>
  %31 = arith.ori %28, %19 : i1
  %false_7 = arith.constant false
  %32 = arith.xori %arg1, %false_7 : i1
  %33 = arith.ori %32, %31 : i1
  %c-2_i32 = arith.constant -2 : i32
  %34 = arith.minui %30, %c-2_i32 : i32
  memref.store %34, %arg3[] : memref<i32>
  %35 = memref.alloc() : memref<i32>
  memref.store %30, %35[] : memref<i32>
  memref.store %c1_i32_6, %35[] : memref<i32>
  memref.dealloc %35 : memref<i32>
  %36 = arith.andi %false_7, %arg1 : i1
  %37 = arith.andi %36, %33 : i1
  %38 = arith.ori %29, %33 : i1
  %39 = arith.andi %19, %38 : i1
  %40 = arith.andi %38, %false_7 : i1
  %41 = arith.ori %40, %39 : i1
  %c1_i32_8 = arith.constant 1 : i32
  %c0_i32_9 = arith.constant 0 : i32
  %42 = arith.select %28, %30, %c0_i32_9 : i32
  %43 = arith.cmpi uge, %42, %c1_i32_8 : i32
  %44 = arith.cmpi ult, %3, %30 : i32
  %45 = arith.xori %43, %44 : i1
  %true_10 = arith.constant true
  cf.cond_br %45, ^bb3, ^bb4
^bb3:
  %c8_i32 = arith.constant 8 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %46 = memref.alloc() : memref<2x2xi16>
  memref.store %arg4, %46[%c0, %c0] : memref<2x2xi16>
  memref.store %arg4, %46[%c1, %c0] : memref<2x2xi16>
  memref.store %arg4, %46[%c0, %c1] : memref<2x2xi16>
  memref.store %arg4, %46[%c1, %c1] : memref<2x2xi16>
  %47 = memref.alloc() : memref<2x2xi16>
  memref.store %arg4, %47[%c0, %c0] : memref<2x2xi16>
  memref.store %arg4, %47[%c1, %c0] : memref<2x2xi16>
  memref.store %arg4, %47[%c0, %c1] : memref<2x2xi16>
  memref.store %arg4, %47[%c1, %c1] : memref<2x2xi16>
  memref.copy %47, %46 : memref<2x2xi16> to memref<2x2xi16>
  memref.dealloc %47 : memref<2x2xi16>
  %c3_i32 = arith.constant 3 : i32
  %48 = arith.andi %c1_i32_8, %c3_i32 : i32
  %49 = arith.shrsi %2, %48 : i32
  %c0_i32_11 = arith.constant 0 : i32
  %50 = arith.muli %c8_i32, %c0_i32_11 : i32
  %51 = arith.extsi %0 : i1 to i32
  %52 = arith.xori %51, %2 : i32
  %53 = arith.cmpi slt, %50, %49 : i32
  %54 = arith.ori %53, %28 : i1
  %55 = arith.xori %54, %true_10 : i1
  %56 = arith.select %55, %4, %52 : i32
  %57 = arith.addi %30, %56 : i32
  %58 = arith.andi %52, %c3_i32 : i32
  %59 = arith.shli %c1_i32_8, %58 : i32
  %60 = scf.if %54 -> (i32) {
    %61 = arith.subi %15, %57 : i32
    %62 = arith.addi %61, %2 : i32
    scf.yield %62 : i32
  } else {
    %63 = arith.extsi %54 : i1 to i32
    %64 = arith.cmpi slt, %63, %52 : i32
    %65 = arith.xori %64, %41 : i1
    scf.yield %57 : i32
  }
  memref.store %59, %arg3[] : memref<i32>
  %66 = arith.cmpi sgt, %52, %2 : i32
  %67 = arith.extsi %66 : i1 to i32
  memref.store %67, %18[] : memref<i32>
  %68 = arith.maxsi %60, %arg0 : i32
  %69 = arith.xori %57, %57 : i32
  %70 = arith.muli %69, %5 : i32
  %71 = arith.cmpi ult, %49, %70 : i32
  %72 = arith.ori %71, %19 : i1
  %73 = arith.andi %72, %37 : i1
  %74 = memref.alloc() : memref<i32>
  memref.store %arg0, %74[] : memref<i32>
  %75 = memref.load %74[] : memref<i32>
  memref.dealloc %74 : memref<i32>
  call @external1(%75) : (i32) -> ()
  %76 = arith.xori %true_3, %true_10 : i1
  %77 = arith.xori %73, %76 : i1
  %78 = arith.index_castui %50 : i32 to index
  %c2 = arith.constant 2 : index
  %79 = arith.remui %78, %c2 : index
  %80 = memref.load %46[%c1, %79] : memref<2x2xi16>
  memref.dealloc %46 : memref<2x2xi16>
  return %68, %29, %77 : i32, i1, i1
^bb4:
  return %2, %29, %37 : i32, i1, i1
}
