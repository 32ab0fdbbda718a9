func.func private @external1(i64)
func.func private @external2(i1, memref<i64>)
func.func private @f1(%arg0: index) -> index {
  return %arg0 : index
}
func.func @stale(%arg0: i64, %arg1: i1, %arg2: i1) -> (i64, memref<i64>, i64) {
  cf.cond_br %arg1, ^bb2, ^bb1
^bb1:
  %0 = memref.alloc() : memref<i64>
  memref.store %arg0, %0[] : memref<i64>
  memref.store %arg0, %0[] : memref<i64>
  cf.br ^bb3(%0 : memref<i64>)
^bb2:
  %1 = memref.alloc() : memref<i64>
  memref.store %arg0, %1[] : memref<i64>
  memref.store %arg0, %1[] : memref<i64>
  cf.br ^bb3(%1 : memref<i64>)
^bb3(%2: memref<i64>):
  %3 = arith.addi %arg0, %arg0 : i64
  %4 = arith.addi %3, %3 : i64
  return %arg0, %2, %4 : i64, memref<i64>, i64
^bb4:
  %c7_i64 = arith.constant 7 : i64
  %5 = arith.index_castui %3 : i64 to index
  %6 = arith.muli %5, %5 : index
  %7 = arith.cmpi ne, %arg0, %c7_i64 : i64
  %8 = arith.andi %arg1, %7 : i1
  %9 = arith.xori %7, %7 : i1
  %10 = arith.xori %8, %9 : i1
  %c1_i64 = arith.constant 1 : i64
  %11 = arith.subi %51, %c1_i64 : i64
  %12 = arith.cmpi ne, %11, %3 : i64
  %13 = arith.andi %10, %12 : i1
  %14 = arith.andi %13, %7 : i1
  %15 = memref.alloc() : memref<i64>
  cf.br ^bb5
^bb5:
  %c0_i64 = arith.constant 0 : i64
  %16 = memref.alloc() : memref<i64>
  memref.store %arg0, %16[] : memref<i64>
  %17 = arith.subi %arg0, %arg0 : i64
  memref.store %17, %15[] : memref<i64>
  %c1_i64_0 = arith.constant 1 : i64
  %18 = arith.addi %c1_i64_0, %74 : i64
  %19 = arith.ori %4, %18 : i64
  %20 = arith.remsi %c0_i64, %19 : i64
  %21 = arith.addi %20, %57 : i64
  %22 = arith.maxui %c0_i64, %21 : i64
  %23 = arith.xori %arg0, %17 : i64
  %24 = arith.subi %22, %23 : i64
  %c1_i64_1 = arith.constant 1 : i64
  %25 = arith.index_castui %17 : i64 to index
  %26 = arith.index_castui %25 : index to i64
  %27 = arith.addi %17, %26 : i64
  %28 = arith.floordivsi %27, %c0_i64 : i64
  %c-2_i64 = arith.constant -2 : i64
  %29 = arith.divui %54, %c-2_i64 : i64
  %30 = arith.subi %29, %28 : i64
  %31 = arith.select %arg1, %c1_i64_1, %17 : i64
  %32 = memref.alloc() : memref<i64>
  memref.store %31, %32[] : memref<i64>
  memref.copy %32, %15 : memref<i64> to memref<i64>
  %c2_i64 = arith.constant 2 : i64
  %33 = arith.shli %c0_i64, %c2_i64 : i64
  %34 = arith.addi %31, %33 : i64
  %35 = arith.muli %30, %c1_i64_1 : i64
  %36 = arith.addi %31, %35 : i64
  %c4_i64 = arith.constant 4 : i64
  %37 = arith.remui %arg0, %c4_i64 : i64
  %38 = arith.addi %37, %36 : i64
  %39 = arith.shli %38, %c4_i64 : i64
  %40 = arith.xori %39, %22 : i64
  %41 = arith.subi %40, %72 : i64
  %42 = arith.subi %41, %35 : i64
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  memref.store %c-9223372036854775808_i64, %32[] : memref<i64>
  cf.cond_br %arg2, ^bb7, ^bb6
^bb6:
  %43 = arith.maxui %50, %33 : i64
  cf.br ^bb8(%43, %35 : i64, i64)
^bb7:
  %44 = memref.load %15[] : memref<i64>
  %45 = arith.subi %44, %21 : i64
  affine.store %45, %15[] : memref<i64>
  %c-2_i64_2 = arith.constant -2 : i64
  memref.store %c-2_i64_2, %16[] : memref<i64>
  call @external1(%42) : (i64) -> ()
  %46 = arith.xori %34, %37 : i64
  %47 = arith.xori %37, %46 : i64
  %c5_i64 = arith.constant 5 : i64
  %48 = arith.ceildivui %51, %c5_i64 : i64
  %49 = arith.xori %48, %78 : i64
  cf.br ^bb8(%42, %49 : i64, i64)
^bb8(%50: i64, %51: i64):
  memref.store %42, %16[] : memref<i64>
  %52 = arith.addi %24, %30 : i64
  %53 = arith.addi %52, %47 : i64
  %54 = arith.muli %27, %c7_i64 : i64
  %55 = arith.minui %48, %53 : i64
  %56 = arith.minui %55, %53 : i64
  %57, %58 = scf.if %10 -> (i64, i1) {
    %59 = arith.addi %56, %c0_i64 : i64
    %60 = arith.addi %27, %35 : i64
    %61 = arith.xori %c0_i64, %60 : i64
    %62 = arith.subi %59, %61 : i64
    scf.yield %62, %14 : i64, i1
  } else {
    %63 = memref.alloc() : memref<i64>
    memref.store %54, %63[] : memref<i64>
    %c-9223372036854775808_i64_3 = arith.constant -9223372036854775808 : i64
    memref.store %c-9223372036854775808_i64_3, %15[] : memref<i64>
    %64 = arith.maxsi %38, %28 : i64
    %65 = arith.addi %34, %56 : i64
    memref.store %47, %2[] : memref<i64>
    %66 = arith.addi %24, %65 : i64
    memref.store %66, %63[] : memref<i64>
    %67 = arith.addi %64, %c0_i64 : i64
    %68 = memref.alloc() : memref<i64>
    memref.store %53, %68[] : memref<i64>
    memref.store %42, %68[] : memref<i64>
    %c8_i64 = arith.constant 8 : i64
    %69 = arith.addi %67, %c8_i64 : i64
    scf.yield %69, %14 : i64, i1
  }
  %70 = arith.cmpi sle, %50, %28 : i64
  %71 = arith.andi %58, %70 : i1
  call @external2(%71, %1) : (i1, memref<i64>) -> ()
  %72 = arith.ori %48, %57 : i64
  %73 = arith.maxui %53, %56 : i64
  memref.store %42, %1[] : memref<i64>
  memref.store %56, %32[] : memref<i64>
  %c8_i64_4 = arith.constant 8 : i64
  %74 = arith.minsi %c8_i64_4, %73 : i64
  %c1 = arith.constant 1 : index
  %75 = arith.index_cast %6 : index to i64
  %76 = arith.index_castui %75 : i64 to index
  %77 = arith.cmpi sgt, %76, %c1 : index
  memref.store %c1_i64_1, %0[] : memref<i64>
  %78 = arith.muli %45, %30 : i64
  %79 = arith.xori %14, %77 : i1
  %80 = arith.extui %79 : i1 to i64
  cf.cond_br %arg2, ^bb10, ^bb9
^bb9:
  cf.br ^bb11
^bb10:
  %81 = arith.ceildivui %73, %c7_i64 : i64
  %82 = arith.divui %81, %c1_i64_1 : i64
  memref.store %26, %1[] : memref<i64>
  %83 = arith.xori %c0_i64, %80 : i64
  cf.br ^bb11
^bb11:
  %84 = arith.ori %43, %c1_i64_1 : i64
  %85 = arith.remui %82, %84 : i64
  %86 = arith.addi %83, %85 : i64
  memref.store %86, %15[] : memref<i64>
  %87 = memref.alloc() : memref<i64>
  memref.store %53, %87[] : memref<i64>
  %c2_i64_5 = arith.constant 2 : i64
  %88 = arith.addi %17, %c2_i64_5 : i64
  %89 = call @f1(%25) : (index) -> index
  return %88, %87, %arg0 : i64, memref<i64>, i64
}
