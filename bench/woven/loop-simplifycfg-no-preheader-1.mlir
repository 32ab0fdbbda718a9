func.func private @f1(%arg0: index, %arg1: i1, %arg2: i32) {
  call @external1(%arg2) : (i32) -> ()
  return
}
func.func private @external1(i32)
func.func private @f2(%arg0: index, %arg1: index) -> index {
  %c-317513132_i32 = arith.constant -317513132 : i32
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = memref.alloc() : memref<4xi32>
  memref.store %c1_i32, %0[%c0] : memref<4xi32>
  memref.store %c1_i32, %0[%c1] : memref<4xi32>
  memref.store %c1_i32, %0[%c2] : memref<4xi32>
  memref.store %c1_i32, %0[%c3] : memref<4xi32>
  memref.store %c-317513132_i32, %0[%c2] : memref<4xi32>
  memref.dealloc %0 : memref<4xi32>
  return %arg0 : index
}
func.func @hop(%arg0: i1, %arg1: i1, %arg2: i32) -> (i32, memref<4xi32>) {
  %0 = arith.addi %arg2, %arg2 : i32
  %c2_i32 = arith.constant 2 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %1 = memref.alloc() : memref<4xi32>
  memref.store %c2_i32, %1[%c0] : memref<4xi32>
  memref.store %c2_i32, %1[%c1] : memref<4xi32>
  memref.store %c2_i32, %1[%c2] : memref<4xi32>
  memref.store %c2_i32, %1[%c3] : memref<4xi32>
  cf.cond_br %arg0, ^bb4(%0, %1 : i32, memref<4xi32>), ^bb1(%arg2, %1 : i32, memref<4xi32>) {indirect}
^bb1(%2: i32, %3: memref<4xi32>):
  %true = arith.constant true
  %4 = arith.select %arg0, %true, %arg0 : i1
  %5 = arith.xori %4, %arg0 : i1
  %true_0 = arith.constant true
  %6 = arith.addi %2, %2 : i32
  %c1_1 = arith.constant 1 : index
  %7 = arith.subi %arg2, %0 : i32
  %8 = arith.index_castui %7 : i32 to index
  %9 = arith.xori %c1_1, %8 : index
  %c0_2 = arith.constant 0 : index
  %false = arith.constant false
  %c1_3 = arith.constant 1 : index
  %c2_4 = arith.constant 2 : index
  %c3_5 = arith.constant 3 : index
  %10 = memref.alloca() : memref<4xi32>
  memref.store %arg2, %10[%c0_2] : memref<4xi32>
  memref.store %arg2, %10[%c1_3] : memref<4xi32>
  memref.store %arg2, %10[%c2_4] : memref<4xi32>
  memref.store %arg2, %10[%c3_5] : memref<4xi32>
  %c4_i32 = arith.constant 4 : i32
  %c1_6 = arith.constant 1 : index
  %11 = arith.andi %false, %true_0 : i1
  %12 = arith.xori %false, %5 : i1
  %13 = arith.xori %11, %12 : i1
  %14 = arith.ori %13, %5 : i1
  %15 = arith.xori %false, %14 : i1
  %16 = arith.xori %arg0, %15 : i1
  %17 = memref.alloca() : memref<2xi32>
  memref.store %c4_i32, %17[%c0_2] : memref<2xi32>
  memref.store %c4_i32, %17[%c1_6] : memref<2xi32>
  %18 = arith.extsi %arg0 : i1 to i32
  %c4 = arith.constant 4 : index
  %19 = arith.remui %c3_5, %c4 : index
  memref.store %18, %10[%19] : memref<4xi32>
  %c1_i32 = arith.constant 1 : i32
  %20 = arith.cmpi ule, %18, %c1_i32 : i32
  %21 = arith.andi %20, %false : i1
  %c1_i32_7 = arith.constant 1 : i32
  %c-1 = arith.constant -1 : index
  %c4_8 = arith.constant 4 : index
  %22 = arith.remui %c-1, %c4_8 : index
  memref.store %c1_i32_7, %10[%22] : memref<4xi32>
  %c-1_9 = arith.constant -1 : index
  %c2_10 = arith.constant 2 : index
  %23 = arith.index_castui %9 : index to i32
  %24 = arith.ori %23, %6 : i32
  %25 = arith.maxui %24, %arg2 : i32
  %26 = arith.remui %c-1_9, %c2_10 : index
  %27 = call @f2(%c3_5, %22) : (index, index) -> index
  %c6_i32 = arith.constant 6 : i32
  %c-2_i32 = arith.constant -2 : i32
  %28 = arith.subi %c6_i32, %0 : i32
  %29 = arith.subi %28, %c-2_i32 : i32
  memref.store %c1_i32_7, %17[%26] : memref<2xi32>
  call @external1(%29) : (i32) -> ()
  %c6 = arith.constant 6 : index
  %c2_11 = arith.constant 2 : index
  %30 = arith.remui %c6, %c2_11 : index
  %31 = memref.load %17[%30] : memref<2xi32>
  %32 = arith.addi %31, %31 : i32
  %33 = arith.extsi %5 : i1 to i32
  memref.store %32, %10[%c3_5] : memref<4xi32>
  memref.store %33, %17[%c0_2] : memref<2xi32>
  call @f1(%c0_2, %21, %29) : (index, i1, i32) -> ()
  %34 = arith.maxui %32, %31 : i32
  %35 = memref.alloca() : memref<2xi32>
  memref.store %31, %35[%c0_2] : memref<2xi32>
  memref.store %31, %35[%c1_6] : memref<2xi32>
  cf.cond_br %true_0, ^bb2, ^bb3
^bb2:
  %c0_i32 = arith.constant 0 : i32
  %36 = arith.index_castui %27 : index to i32
  %37 = arith.xori %21, %16 : i1
  %38 = arith.select %37, %36, %c0_i32 : i32
  %39 = arith.cmpi ule, %38, %c0_i32 : i32
  %40 = arith.xori %21, %39 : i1
  %41 = arith.select %40, %39, %true_0 : i1
  %42 = arith.xori %true_0, %41 : i1
  %43 = arith.ori %42, %arg0 : i1
  %44 = arith.xori %21, %16 : i1
  %45 = arith.andi %true_0, %44 : i1
  %c1_i32_12 = arith.constant 1 : i32
  %46 = arith.cmpi eq, %31, %c1_i32_12 : i32
  %47 = memref.alloca() : memref<4xi32>
  memref.store %29, %47[%c0_2] : memref<4xi32>
  memref.store %29, %47[%c1_6] : memref<4xi32>
  memref.store %29, %47[%c2_11] : memref<4xi32>
  memref.store %29, %47[%c3_5] : memref<4xi32>
  %48 = memref.load %47[%c1_6] : memref<4xi32>
  %49 = arith.xori %false, %true_0 : i1
  %50 = arith.xori %49, %true_0 : i1
  %51 = arith.ori %43, %39 : i1
  %52 = arith.andi %51, %46 : i1
  %53 = arith.xori %52, %45 : i1
  %54 = arith.extui %21 : i1 to i32
  %55 = arith.cmpi ne, %54, %c1_i32_12 : i32
  %56 = arith.andi %16, %55 : i1
  %57 = arith.ori %50, %43 : i1
  %58 = arith.xori %true_0, %57 : i1
  %59 = arith.xori %58, %39 : i1
  %60 = arith.xori %59, %46 : i1
  %61 = arith.andi %56, %60 : i1
  %62 = arith.xori %61, %53 : i1
  %63 = memref.load %10[%c2_11] : memref<4xi32>
  %64 = memref.load %35[%c1_6] : memref<2xi32>
  %c2_i32_13 = arith.constant 2 : i32
  %65 = arith.shrsi %25, %c2_i32_13 : i32
  %66 = arith.addi %65, %64 : i32
  %67 = arith.subi %66, %48 : i32
  call @external1(%63) : (i32) -> ()
  %68 = arith.muli %67, %65 : i32
  %69 = memref.alloc() : memref<4xi32>
  memref.store %23, %69[%c0_2] : memref<4xi32>
  memref.store %23, %69[%c1_6] : memref<4xi32>
  memref.store %23, %69[%c2_11] : memref<4xi32>
  memref.store %23, %69[%c3_5] : memref<4xi32>
  cf.cond_br %62, ^bb1(%68, %69 : i32, memref<4xi32>), ^bb4(%48, %69 : i32, memref<4xi32>)
^bb3:
  return %2, %3 : i32, memref<4xi32>
^bb4(%70: i32, %71: memref<4xi32>):
  return %70, %71 : i32, memref<4xi32>
}
