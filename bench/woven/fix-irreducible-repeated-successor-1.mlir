func.func private @f1(%arg0: memref<1xi1>, %arg1: i8, %arg2: memref<1xi1>) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %c4_i8 = arith.constant 4 : i8
  %0 = arith.divui %arg1, %c4_i8 : i8
  %1 = arith.cmpi sle, %0, %c0_i8 : i8
  cf.cond_br %1, ^bb2, ^bb1
^bb1:
  %c0 = arith.constant 0 : index
  memref.store %1, %arg0[%c0] : memref<1xi1>
  %2 = memref.alloc() : memref<i8>
  memref.store %arg1, %2[] : memref<i8>
  memref.store %arg1, %2[] : memref<i8>
  memref.dealloc %2 : memref<i8>
  cf.br ^bb3
^bb2:
  cf.br ^bb3
^bb3:
  return %arg1 : i8
}
func.func private @external1(i8)
func.func @tangle(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i8, %arg4: i8, %arg5: i8) -> (i8, i8, i8) {
  %c7_i8 = arith.constant 7 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.subi %arg4, %c1_i8 : i8
  %c0 = arith.constant 0 : index
  %1 = memref.alloca() : memref<1xi1>
  memref.store %arg2, %1[%c0] : memref<1xi1>
  %2 = call @f1(%1, %arg3, %1) : (memref<1xi1>, i8, memref<1xi1>) -> i8
  %3 = arith.shrui %arg3, %c7_i8 : i8
  cf.cond_br %arg0, ^bb1(%3 : i8), ^bb7(%arg5 : i8)
^bb1(%4: i8):
  %false = arith.constant false
  %5 = arith.xori %arg0, %false : i1
  %c1_i8_0 = arith.constant 1 : i8
  %false_1 = arith.constant false
  %6 = arith.minui %arg4, %3 : i8
  %7 = arith.xori %arg5, %6 : i8
  %8 = arith.xori %false_1, %arg0 : i1
  memref.store %arg2, %1[%c0] : memref<1xi1>
  %9 = arith.xori %8, %8 : i1
  %10 = arith.andi %arg2, %9 : i1
  %11 = arith.xori %10, %10 : i1
  %12 = arith.xori %11, %10 : i1
  %13 = arith.xori %arg2, %8 : i1
  %14 = arith.andi %12, %13 : i1
  %15 = memref.alloca() : memref<i8>
  memref.store %2, %15[] : memref<i8>
  memref.store %arg5, %15[] : memref<i8>
  %false_2 = arith.constant false
  %c0_3 = arith.constant 0 : index
  %16 = memref.alloca() : memref<1xi1>
  memref.store %false_2, %16[%c0_3] : memref<1xi1>
  memref.store %arg0, %16[%c0_3] : memref<1xi1>
  %17 = arith.subi %arg4, %3 : i8
  %c8_i8 = arith.constant 8 : i8
  %18 = arith.remui %17, %c8_i8 : i8
  %19 = arith.minsi %18, %0 : i8
  %20 = arith.minsi %4, %19 : i8
  cf.cond_br %12, ^bb3, ^bb2
^bb2:
  cf.br ^bb4(%20 : i8)
^bb3:
  %21 = arith.select %14, %c1_i8_0, %20 : i8
  memref.store %arg1, %16[%c0_3] : memref<1xi1>
  cf.br ^bb4(%21 : i8)
^bb4(%22: i8):
  %c0_4 = arith.constant 0 : index
  %c-2_i8 = arith.constant -2 : i8
  %23 = arith.xori %c-2_i8, %3 : i8
  %24 = memref.alloc() : memref<1xi1>
  memref.store %arg0, %24[%c0_4] : memref<1xi1>
  %25 = memref.load %24[%c0_4] : memref<1xi1>
  %c3_i8 = arith.constant 3 : i8
  %26 = arith.remsi %arg3, %c3_i8 : i8
  %true = arith.constant true
  %27 = arith.andi %arg0, %true : i1
  %28 = memref.alloca() : memref<1xi1>
  memref.store %25, %28[%c0_4] : memref<1xi1>
  memref.store %true, %28[%c0_4] : memref<1xi1>
  %29 = arith.maxui %17, %26 : i8
  call @external1(%29) : (i8) -> ()
  %30 = arith.ori %27, %10 : i1
  %31 = arith.andi %10, %30 : i1
  %32 = arith.xori %31, %8 : i1
  %33 = arith.ori %32, %25 : i1
  %34 = arith.xori %33, %27 : i1
  %35 = arith.muli %arg3, %23 : i8
  %36 = arith.xori %22, %35 : i8
  %37 = arith.shrsi %36, %c7_i8 : i8
  memref.store %32, %24[%c0_4] : memref<1xi1>
  %38 = memref.alloca() : memref<i8>
  memref.store %23, %38[] : memref<i8>
  memref.store %3, %38[] : memref<i8>
  memref.store %34, %24[%c0_4] : memref<1xi1>
  %false_5 = arith.constant false
  call @external1(%37) : (i8) -> ()
  %39 = arith.ori %arg0, %false_5 : i1
  %40 = arith.xori %39, %13 : i1
  %41 = arith.xori %40, %25 : i1
  %c64_i8 = arith.constant 64 : i8
  %42 = arith.muli %c64_i8, %2 : i8
  %43 = arith.xori %arg0, %10 : i1
  %44 = arith.xori %33, %arg1 : i1
  memref.store %43, %28[%c0_4] : memref<1xi1>
  %45 = arith.xori %44, %34 : i1
  %46 = arith.xori %41, %arg1 : i1
  %47 = arith.shrsi %26, %c7_i8 : i8
  %48 = arith.xori %45, %46 : i1
  %49 = arith.xori %48, %31 : i1
  %50 = arith.andi %49, %false_5 : i1
  %51 = arith.ori %50, %true : i1
  memref.store %51, %24[%c0_4] : memref<1xi1>
  memref.dealloc %24 : memref<1xi1>
  %52 = arith.select %45, %arg5, %47 : i8
  %53 = arith.cmpi sle, %26, %52 : i8
  %54 = arith.andi %53, %45 : i1
  %55 = arith.select %54, %c1_i8_0, %52 : i8
  %56 = arith.remsi %42, %c3_i8 : i8
  %c127_i8 = arith.constant 127 : i8
  %57 = arith.addi %56, %c127_i8 : i8
  %58 = arith.cmpi sle, %57, %55 : i8
  %59 = arith.ori %58, %43 : i1
  %60 = arith.extsi %59 : i1 to i8
  %61 = arith.subi %60, %4 : i8
  %62 = arith.ori %11, %30 : i1
  %63 = arith.extsi %62 : i1 to i8
  %64 = arith.andi %63, %c3_i8 : i8
  %65 = arith.shli %63, %64 : i8
  %66 = arith.minsi %65, %52 : i8
  %67 = arith.cmpi sle, %66, %60 : i8
  %c8_i8_6 = arith.constant 8 : i8
  cf.cond_br %67, ^bb5, ^bb6(%c8_i8_6 : i8)
^bb5:
  cf.br ^bb6(%c8_i8_6 : i8)
^bb6(%68: i8):
  memref.store %true, %1[%c0_4] : memref<1xi1>
  cf.cond_br %arg1, ^bb7(%61 : i8), ^bb7(%22 : i8)
^bb7(%69: i8):
  %70 = arith.addi %arg4, %arg3 : i8
  %71 = arith.muli %arg4, %70 : i8
  %true_7 = arith.constant true
  %72 = arith.select %arg0, %arg2, %true_7 : i1
  %73 = arith.andi %72, %72 : i1
  cf.cond_br %73, ^bb1(%71 : i8), ^bb8
^bb8:
  %false_8 = arith.constant false
  %74 = arith.ori %false_8, %72 : i1
  memref.store %true_7, %1[%c0] : memref<1xi1>
  %75 = arith.subi %69, %69 : i8
  %76 = arith.extsi %74 : i1 to i8
  %77 = arith.subi %76, %69 : i8
  %78 = arith.shli %arg5, %c7_i8 : i8
  %79 = arith.xori %78, %76 : i8
  %80 = memref.alloca() : memref<i8>
  memref.store %79, %80[] : memref<i8>
  memref.store %3, %80[] : memref<i8>
  %81 = arith.xori %79, %75 : i8
  %82 = arith.xori %75, %81 : i8
  %83 = arith.muli %77, %75 : i8
  %84 = arith.addi %82, %83 : i8
  return %84, %70, %2 : i8, i8, i8
}
