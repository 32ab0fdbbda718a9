func.func private @external1(i8)
func.func @leave(%arg0: i8, %arg1: i1, %arg2: index) -> (i8, i8, memref<2xi8>) {
  %c0 = arith.constant 0 : index
  %0 = memref.alloca() : memref<1xi8>
  memref.store %arg0, %0[%c0] : memref<1xi8>
  %c1 = arith.constant 1 : index
  %1 = memref.alloca() : memref<2x2xi8>
  memref.store %arg0, %1[%c0, %c0] : memref<2x2xi8>
  memref.store %arg0, %1[%c1, %c0] : memref<2x2xi8>
  memref.store %arg0, %1[%c0, %c1] : memref<2x2xi8>
  memref.store %arg0, %1[%c1, %c1] : memref<2x2xi8>
  %2 = memref.load %1[%c1, %c0] : memref<2x2xi8>
  %c6_i8 = arith.constant 6 : i8
  %3 = arith.addi %arg0, %c6_i8 : i8
  cf.br ^bb1(%3, %0 : i8, memref<1xi8>)
^bb1(%4: i8, %5: memref<1xi8>):
  %false = arith.constant false
  %c-1_i8 = arith.constant -1 : i8
  %6 = arith.addi %arg0, %4 : i8
  %c1_i8 = arith.constant 1 : i8
  %7 = arith.muli %6, %c1_i8 : i8
  %8 = arith.subi %7, %c-1_i8 : i8
  %9 = arith.select %arg1, %false, %arg1 : i1
  %c1_i8_0 = arith.constant 1 : i8
  %10 = arith.addi %8, %6 : i8
  %11 = arith.ori %10, %c1_i8_0 : i8
  %12 = arith.select %9, %11, %c1_i8_0 : i8
  %13 = arith.remsi %12, %11 : i8
  %c7_i8 = arith.constant 7 : i8
  %14 = arith.shli %4, %c7_i8 : i8
  %15 = arith.cmpi ule, %14, %13 : i8
  %16 = arith.xori %9, %15 : i1
  %17 = arith.andi %16, %false : i1
  %18 = arith.select %15, %17, %15 : i1
  %19 = arith.addi %arg0, %14 : i8
  cf.cond_br %18, ^bb2, ^bb6
^bb2:
  %c1_1 = arith.constant 1 : index
  %20 = memref.alloc() : memref<2x2xi8>
  memref.store %12, %20[%c0, %c0] : memref<2x2xi8>
  memref.store %12, %20[%c1_1, %c0] : memref<2x2xi8>
  memref.store %12, %20[%c0, %c1_1] : memref<2x2xi8>
  memref.store %12, %20[%c1_1, %c1_1] : memref<2x2xi8>
  memref.store %6, %20[%c1_1, %c0] : memref<2x2xi8>
  %21 = arith.addi %4, %arg0 : i8
  %c3_i8 = arith.constant 3 : i8
  memref.store %13, %5[%c0] : memref<1xi8>
  %c0_2 = arith.constant 0 : index
  %c1_3 = arith.constant 1 : index
  %22 = memref.load %5[%c0_2] : memref<1xi8>
  %c0_i8 = arith.constant 0 : i8
  %23 = memref.alloc() : memref<2x2xi8>
  memref.store %4, %23[%c0_2, %c0_2] : memref<2x2xi8>
  memref.store %4, %23[%c1_3, %c0_2] : memref<2x2xi8>
  memref.store %4, %23[%c0_2, %c1_3] : memref<2x2xi8>
  memref.store %4, %23[%c1_3, %c1_3] : memref<2x2xi8>
  memref.store %c0_i8, %23[%c1_3, %c0_2] : memref<2x2xi8>
  %c-3_i8 = arith.constant -3 : i8
  %24 = memref.alloca() : memref<1xi8>
  memref.store %21, %24[%c0_2] : memref<1xi8>
  memref.store %7, %24[%c0_2] : memref<1xi8>
  %25 = arith.divui %8, %c-3_i8 : i8
  %26 = arith.index_castui %25 : i8 to index
  %27 = arith.index_castui %26 : index to i8
  %28 = arith.muli %21, %27 : i8
  %c2 = arith.constant 2 : index
  %c4_i8 = arith.constant 4 : i8
  %29 = memref.alloca() : memref<2xi8>
  memref.store %c4_i8, %29[%c0_2] : memref<2xi8>
  memref.store %c4_i8, %29[%c1_3] : memref<2xi8>
  memref.store %28, %29[%c1_3] : memref<2xi8>
  %30 = arith.remui %arg2, %c2 : index
  %31 = memref.load %23[%c1_3, %30] : memref<2x2xi8>
  %32 = memref.load %23[%c0_2, %c0_2] : memref<2x2xi8>
  %c6 = arith.constant 6 : index
  memref.dealloc %20 : memref<2x2xi8>
  cf.switch %21 : i8, [
    default: ^bb3(%28 : i8),
    3: ^bb4(%c6 : index),
    4: ^bb5
  ]
^bb3(%33: i8):
  %34 = arith.xori %33, %11 : i8
  memref.dealloc %23 : memref<2x2xi8>
  cf.br ^bb1(%34, %5 : i8, memref<1xi8>)
^bb4(%35: index):
  %36 = arith.ori %21, %c0_i8 : i8
  memref.store %36, %23[%c0_2, %c0_2] : memref<2x2xi8>
  %37 = arith.xori %arg1, %9 : i1
  %38 = arith.ori %37, %arg1 : i1
  %39 = memref.alloc() : memref<2xi8>
  memref.store %c1_i8_0, %39[%c0_2] : memref<2xi8>
  memref.store %c1_i8_0, %39[%c1_3] : memref<2xi8>
  %c5_i8 = arith.constant 5 : i8
  %c-2_i8 = arith.constant -2 : i8
  %40 = arith.xori %c5_i8, %c-2_i8 : i8
  %41 = arith.muli %40, %7 : i8
  %42 = arith.subi %32, %41 : i8
  %43 = arith.addi %42, %40 : i8
  %44 = arith.remui %arg2, %c2 : index
  %45 = memref.alloca() : memref<2x2xi8>
  memref.store %31, %45[%c0_2, %c0_2] : memref<2x2xi8>
  memref.store %31, %45[%c1_3, %c0_2] : memref<2x2xi8>
  memref.store %31, %45[%c0_2, %c1_3] : memref<2x2xi8>
  memref.store %31, %45[%c1_3, %c1_3] : memref<2x2xi8>
  memref.store %32, %45[%44, %c0_2] : memref<2x2xi8>
  %46 = arith.extsi %38 : i1 to i8
  %47 = arith.addi %46, %21 : i8
  %48 = arith.andi %c0_i8, %c3_i8 : i8
  %49 = arith.shrsi %47, %48 : i8
  %50 = arith.index_castui %49 : i8 to index
  %51 = arith.subi %50, %50 : index
  %52 = arith.index_cast %51 : index to i8
  %53 = arith.minui %47, %arg0 : i8
  %54 = arith.addi %52, %53 : i8
  memref.store %arg0, %5[%c0_2] : memref<1xi8>
  memref.dealloc %23 : memref<2x2xi8>
  return %54, %43, %39 : i8, i8, memref<2xi8>
^bb5:
  %c0_i8_4 = arith.constant 0 : i8
  %55 = arith.addi %28, %c1_i8_0 : i8
  %56 = arith.addi %32, %6 : i8
  %57 = arith.subi %c0_i8_4, %56 : i8
  %58 = arith.muli %57, %55 : i8
  %59 = arith.xori %21, %c1_i8_0 : i8
  %60 = arith.xori %arg0, %59 : i8
  %61 = arith.addi %60, %8 : i8
  %62 = arith.xori %19, %61 : i8
  %63 = arith.minui %58, %21 : i8
  %64 = arith.addi %63, %62 : i8
  %65 = arith.subi %64, %22 : i8
  %66 = arith.ori %65, %c1_i8_0 : i8
  %67 = arith.divui %58, %66 : i8
  %68 = arith.muli %65, %67 : i8
  %69 = arith.subi %32, %68 : i8
  %70 = arith.minui %69, %25 : i8
  %71 = arith.minsi %70, %c0_i8_4 : i8
  %72 = arith.addi %31, %64 : i8
  %73 = arith.addi %72, %12 : i8
  %74 = arith.muli %71, %73 : i8
  %c-1_i8_5 = arith.constant -1 : i8
  %75 = arith.xori %c-1_i8_5, %74 : i8
  %c2_i8 = arith.constant 2 : i8
  %76 = arith.shrui %c1_i8_0, %c2_i8 : i8
  %77 = arith.subi %72, %76 : i8
  %78 = memref.alloc() : memref<2xi8>
  memref.store %77, %78[%c0_2] : memref<2xi8>
  memref.store %77, %78[%c1_3] : memref<2xi8>
  call @external1(%2) : (i8) -> ()
  memref.dealloc %23 : memref<2x2xi8>
  return %75, %77, %78 : i8, i8, memref<2xi8>
^bb6:
  %c0_i8_6 = arith.constant 0 : i8
  %c1_7 = arith.constant 1 : index
  %79 = memref.alloc() : memref<2xi8>
  memref.store %c0_i8_6, %79[%c0] : memref<2xi8>
  memref.store %c0_i8_6, %79[%c1_7] : memref<2xi8>
  return %4, %4, %79 : i8, i8, memref<2xi8>
}
