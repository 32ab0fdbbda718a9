func.func private @f1(%arg0: memref<i32>) -> (memref<i32>, memref<i32>) {
  return %arg0, %arg0 : memref<i32>, memref<i32>
}
func.func private @f2(%arg0: i32) -> (i32, i32, i32) {
  %0 = arith.xori %arg0, %arg0 : i32
  return %arg0, %arg0, %0 : i32, i32, i32
}
func.func private @external1(index)
func.func @main(%arg0: index, %arg1: memref<i32>, %arg2: i32, %arg3: i1) -> (i32, index, memref<i32>) {
  %false = arith.constant false
  %0 = memref.alloc() : memref<i32>
  %1, %2, %3 = scf.while (%arg4 = %0) : (memref<i32>) -> (memref<i32>, index, index) {
    %c1_i32 = arith.constant 1 : i32
    %4 = arith.ori %arg2, %c1_i32 : i32
    %5 = arith.index_cast %arg2 : i32 to index
    %6 = arith.index_cast %5 : index to i32
    %7 = arith.remsi %6, %4 : i32
    memref.store %7, %arg4[] : memref<i32>
    %8 = memref.alloc() : memref<i32>
    %c0_i32 = arith.constant 0 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %9 = arith.cmpi sgt, %arg0, %c1 : index
    %10 = arith.select %9, %c0_i32, %c1_i32_0 : i32
    %11 = arith.index_castui %10 : i32 to index
    affine.store %10, %0[] : memref<i32>
    %12 = arith.muli %11, %11 : index
    %13 = arith.index_cast %7 : i32 to index
    %14 = arith.index_cast %13 : index to i32
    %15 = arith.muli %14, %14 : i32
    %16 = arith.xori %15, %15 : i32
    memref.store %16, %0[] : memref<i32>
    %17 = arith.subi %15, %10 : i32
    memref.store %17, %arg4[] : memref<i32>
    memref.store %17, %arg1[] : memref<i32>
    %c5 = arith.constant 5 : index
    %18 = arith.muli %c5, %12 : index
    %c8 = arith.constant 8 : index
    %19 = arith.addi %c8, %12 : index
    %20 = arith.minui %19, %19 : index
    %21 = arith.addi %20, %11 : index
    %22, %23 = func.call @f1(%8) : (memref<i32>) -> (memref<i32>, memref<i32>)
    %24 = arith.floordivsi %21, %c8 : index
    %25 = arith.cmpi eq, %18, %24 : index
    %26 = arith.xori %25, %25 : i1
    scf.condition(%26) %22, %11, %24 : memref<i32>, index, index
  } do {
  ^bb0(%arg5: memref<i32>, %arg6: index, %arg7: index):
    %c0_i32_1 = arith.constant 0 : i32
    %27 = memref.alloc() : memref<i32>
    memref.store %c0_i32_1, %27[] : memref<i32>
    %28 = memref.alloc() : memref<i32>
    func.call @external1(%arg7) : (index) -> ()
    scf.yield %27 : memref<i32>
  }
  %c6_i32 = arith.constant 6 : i32
  %c0_i32_2 = arith.constant 0 : i32
  %29 = arith.index_cast %2 : index to i32
  affine.store %29, %arg1[] : memref<i32>
  %30 = arith.subi %c6_i32, %c0_i32_2 : i32
  memref.store %arg2, %0[] : memref<i32>
  %31 = arith.xori %2, %3 : index
  %32 = arith.index_castui %30 : i32 to index
  %33 = arith.xori %32, %arg0 : index
  %34 = arith.index_castui %33 : index to i32
  %c1_i32_3 = arith.constant 1 : i32
  memref.store %30, %1[] : memref<i32>
  %35 = memref.alloc() : memref<i32>
  memref.store %c6_i32, %35[] : memref<i32>
  memref.store %c0_i32_2, %35[] : memref<i32>
  %36 = memref.alloc() : memref<i32>
  memref.store %c0_i32_2, %36[] : memref<i32>
  cf.cond_br %arg3, ^bb2, ^bb1
^bb1:
  %c63 = arith.constant 63 : index
  %37 = arith.shrsi %32, %c63 : index
  call @external1(%37) : (index) -> ()
  cf.br ^bb3(%c0_i32_2 : i32)
^bb2:
  %38 = arith.ori %30, %c1_i32_3 : i32
  %39 = arith.index_castui %31 : index to i32
  %40 = arith.muli %39, %c1_i32_3 : i32
  cf.br ^bb3(%40 : i32)
^bb3(%41: i32):
  %c2_i32 = arith.constant 2 : i32
  %42 = arith.divui %41, %c2_i32 : i32
  %43 = arith.maxsi %30, %42 : i32
  %c3_i32 = arith.constant 3 : i32
  %44, %45, %46 = call @f2(%c3_i32) : (i32) -> (i32, i32, i32)
  %47 = arith.index_castui %33 : index to i32
  %48 = arith.maxsi %46, %c2_i32 : i32
  memref.store %48, %arg1[] : memref<i32>
  scf.if %arg3 {
    memref.store %42, %36[] : memref<i32>
  } else {
    memref.store %45, %35[] : memref<i32>
  }
  %49 = arith.index_castui %47 : i32 to index
  %50 = arith.index_cast %49 : index to i32
  %51 = arith.index_cast %50 : i32 to index
  %52 = arith.maxsi %32, %51 : index
  memref.store %c0_i32_2, %1[] : memref<i32>
  %53 = arith.addi %34, %47 : i32
  %c2_i32_4 = arith.constant 2 : i32
  %54 = arith.ceildivui %43, %c2_i32_4 : i32
  %55 = arith.ori %48, %c1_i32_3 : i32
  %56 = arith.floordivsi %53, %55 : i32
  %57 = arith.addi %56, %54 : i32
  %58 = arith.index_cast %52 : index to i32
  %59 = arith.cmpi eq, %47, %c1_i32_3 : i32
  memref.store %55, %1[] : memref<i32>
  %60, %61 = scf.if %59 -> (memref<i32>, i32) {
    %c-3_i32 = arith.constant -3 : i32
    %62 = arith.xori %54, %34 : i32
    %63 = arith.remsi %62, %c-3_i32 : i32
    %64 = arith.muli %c1_i32_3, %63 : i32
    %65 = arith.ori %63, %64 : i32
    %66 = arith.muli %58, %54 : i32
    %67 = arith.divsi %66, %65 : i32
    %68 = arith.index_castui %3 : index to i32
    %69 = arith.addi %68, %57 : i32
    %70 = arith.addi %69, %67 : i32
    %71 = memref.load %36[] : memref<i32>
    %c8_i32 = arith.constant 8 : i32
    %72 = arith.subi %71, %c8_i32 : i32
    memref.store %72, %36[] : memref<i32>
    %73 = arith.divui %70, %70 : i32
    %74 = arith.addi %73, %43 : i32
    %c2_i32_5 = arith.constant 2 : i32
    %75 = arith.ceildivui %45, %c2_i32_5 : i32
    %76, %77, %78 = scf.if %59 -> (i1, index, i32) {
      %79 = arith.addi %44, %75 : i32
      %80 = arith.addi %48, %79 : i32
      %81 = arith.subi %80, %74 : i32
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %82 = arith.muli %c9223372036854775807, %52 : index
      scf.yield %59, %82, %81 : i1, index, i32
    } else {
      %c1_6 = arith.constant 1 : index
      scf.yield %59, %c1_6, %30 : i1, index, i32
    }
    %83 = arith.cmpi ult, %arg0, %77 : index
    %84 = arith.ori %83, %83 : i1
    %85 = arith.select %84, %c0_i32_2, %43 : i32
    %86 = arith.xori %85, %58 : i32
    %87 = memref.alloc() : memref<i32>
    memref.store %69, %87[] : memref<i32>
    memref.copy %87, %1 : memref<i32> to memref<i32>
    %88 = arith.extui %76 : i1 to i32
    scf.yield %0, %88 : memref<i32>, i32
  } else {
    %89 = arith.addi %arg0, %52 : index
    %90 = arith.index_cast %89 : index to i32
    %91 = arith.addi %90, %c0_i32_2 : i32
    %92 = arith.xori %91, %91 : i32
    scf.yield %36, %92 : memref<i32>, i32
  }
  return %61, %2, %60 : i32, index, memref<i32>
}
