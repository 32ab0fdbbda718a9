func.func @f1(%arg0: i32) -> i32 {
  call @external1(%arg0) : (i32) -> ()
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %c9_i32 = arith.constant 9 : i32
  %0 = arith.addi %c9_i32, %c9_i32 : i32
  %c8_i32 = arith.constant 8 : i32
  %1 = arith.maxui %c8_i32, %c0_i32 : i32
  %2 = arith.remui %c0_i32, %c1_i32 : i32
  %3 = arith.cmpi sle, %2, %c0_i32 : i32
  %4 = arith.extui %3 : i1 to i32
  %5 = arith.subi %1, %2 : i32
  %6 = arith.minui %4, %5 : i32
  %7 = arith.cmpi ugt, %5, %4 : i32
  cf.cond_br %7, ^bb1, ^bb2(%0 : i32)
^bb1:
  cf.br ^bb2(%2 : i32)
^bb2(%8: i32):
  call @external1(%8) : (i32) -> ()
  return %6 : i32
}
func.func private @external1(i32)
func.func private @external2(f64)
func.func @f2(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 attributes {mustprogress} {
  return %arg0 : i32
}
func.func @spin(%arg0: i32, %arg1: i1) -> (i32, i32) attributes {mustprogress} {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.xori %arg0, %c1_i32 : i32
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c-1_i32 = arith.constant -1 : i32
  %1 = arith.index_castui %arg0 : i32 to index
  %c2 = arith.constant 2 : index
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %2 = arith.addi %1, %c9223372036854775807 : index
  %3 = arith.remui %2, %c2 : index
  %4 = memref.alloca() : memref<2xi32>
  memref.store %c0_i32, %4[%c0] : memref<2xi32>
  memref.store %c0_i32, %4[%c1] : memref<2xi32>
  memref.store %arg0, %4[%3] : memref<2xi32>
  %5 = memref.alloc() : memref<2xi32>
  memref.store %c-1_i32, %5[%c0] : memref<2xi32>
  memref.store %c-1_i32, %5[%c1] : memref<2xi32>
  %c1_i32_0 = arith.constant 1 : i32
  %6 = memref.load %5[%c1] : memref<2xi32>
  %7 = memref.alloca() : memref<2xi32>
  memref.store %arg0, %7[%c0] : memref<2xi32>
  memref.store %arg0, %7[%c1] : memref<2xi32>
  memref.store %c1_i32_0, %7[%c0] : memref<2xi32>
  %8 = arith.addi %0, %arg0 : i32
  %9 = arith.muli %6, %8 : i32
  memref.store %9, %5[%c1] : memref<2xi32>
  %c1_i32_1 = arith.constant 1 : i32
  %10 = call @f1(%9) : (i32) -> i32
  %11 = memref.alloc() : memref<2xi32>
  memref.store %10, %11[%c0] : memref<2xi32>
  memref.store %10, %11[%c1] : memref<2xi32>
  memref.store %10, %11[%c1] : memref<2xi32>
  memref.store %arg0, %5[%c0] : memref<2xi32>
  memref.store %arg0, %7[%c0] : memref<2xi32>
  %12 = arith.addi %6, %c0_i32 : i32
  %13 = call @f2(%12, %8, %10) : (i32, i32, i32) -> i32
  %c3_i32 = arith.constant 3 : i32
  %14 = arith.muli %12, %c0_i32 : i32
  call @external1(%14) : (i32) -> ()
  %15 = arith.shrsi %12, %c3_i32 : i32
  %16 = arith.muli %12, %15 : i32
  %17 = arith.andi %16, %16 : i32
  cf.br ^bb1(%17, %17 : i32, i32)
^bb1(%18: i32, %19: i32):
  %20 = arith.addi %c1_i32_1, %18 : i32
  %c8_i32 = arith.constant 8 : i32
  %c6_i32 = arith.constant 6 : i32
  %21 = arith.select %arg1, %18, %c6_i32 : i32
  %22 = arith.divui %21, %c8_i32 : i32
  %23 = arith.minsi %20, %10 : i32
  %24 = arith.ori %22, %23 : i32
  %25 = arith.ori %arg1, %arg1 : i1
  %c9_i32 = arith.constant 9 : i32
  %c2_i32 = arith.constant 2 : i32
  %26 = arith.shli %c9_i32, %c2_i32 : i32
  %27 = arith.addi %26, %17 : i32
  %28 = arith.addi %27, %c-1_i32 : i32
  %29 = arith.andi %c1_i32_1, %28 : i32
  %30 = arith.addi %0, %29 : i32
  %31 = arith.minsi %29, %30 : i32
  %32 = arith.divsi %31, %24 : i32
  %33 = arith.addi %32, %28 : i32
  %34 = arith.subi %10, %33 : i32
  %c9_i32_2 = arith.constant 9 : i32
  %35 = arith.addi %18, %c9_i32_2 : i32
  %36 = arith.muli %35, %19 : i32
  %37 = arith.addi %34, %36 : i32
  %38 = arith.addi %35, %37 : i32
  %c5_i32 = arith.constant 5 : i32
  %39 = arith.xori %arg1, %arg1 : i1
  %40 = arith.andi %arg1, %39 : i1
  %c-3_i32 = arith.constant -3 : i32
  %41 = arith.divui %38, %c3_i32 : i32
  %42 = arith.divui %41, %c-3_i32 : i32
  %43 = arith.subi %42, %24 : i32
  %44 = arith.ori %c0_i32, %c1_i32_1 : i32
  %45 = arith.remui %43, %44 : i32
  %46 = arith.addi %45, %43 : i32
  %47 = arith.cmpi sge, %46, %c5_i32 : i32
  %48 = arith.subi %38, %32 : i32
  %49 = arith.index_cast %48 : i32 to index
  %c2_3 = arith.constant 2 : index
  %50 = arith.remui %49, %c2_3 : index
  %51 = memref.load %5[%50] : memref<2xi32>
  %52 = arith.cmpi ne, %51, %35 : i32
  %53 = arith.extsi %40 : i1 to i8
  %c0_i8 = arith.constant 0 : i8
  %54 = arith.cmpi ugt, %53, %c0_i8 : i8
  %55 = arith.andi %25, %52 : i1
  %56 = arith.andi %55, %47 : i1
  %57 = arith.extui %54 : i1 to i32
  %58 = arith.cmpi sle, %57, %c5_i32 : i32
  %59 = arith.ori %58, %56 : i1
  %60 = arith.xori %59, %59 : i1
  %61 = arith.xori %52, %60 : i1
  %62 = arith.sitofp %57 : i32 to f64
  %63 = arith.divf %62, %62 : f64
  %64 = arith.extui %61 : i1 to i32
  %65 = arith.addi %c1_i32_1, %64 : i32
  %66 = arith.addi %65, %35 : i32
  %67 = arith.sitofp %64 : i32 to f32
  %c4_i32 = arith.constant 4 : i32
  %68 = arith.shrsi %64, %c4_i32 : i32
  cf.br ^bb1(%68, %66 : i32, i32)
^bb2:
  %69 = arith.muli %51, %c1_i32_1 : i32
  %70 = arith.sitofp %69 : i32 to f64
  %71 = arith.remui %50, %c2_3 : index
  memref.store %41, %11[%71] : memref<2xi32>
  %c-2_i32 = arith.constant -2 : i32
  %72 = arith.cmpi slt, %23, %c-2_i32 : i32
  call @external2(%63) : (f64) -> ()
  cf.cond_br %72, ^bb3, ^bb4(%79 : i32)
^bb3:
  %c7_i32 = arith.constant 7 : i32
  memref.store %c7_i32, %5[%c0] : memref<2xi32>
  memref.store %c0_i32, %4[%c1] : memref<2xi32>
  %73 = arith.fptoui %70 : f64 to i32
  %74 = arith.shrsi %73, %c0_i32 : i32
  %75 = arith.shrsi %79, %c4_i32 : i32
  %76 = arith.extui %75 : i32 to i64
  %77 = arith.muli %23, %64 : i32
  %78 = arith.addi %79, %77 : i32
  cf.br ^bb4(%78 : i32)
^bb4(%79: i32):
  return %19, %13 : i32, i32
}
