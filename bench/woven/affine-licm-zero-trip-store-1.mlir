func.func private @f1(%arg0: memref<i32>) -> memref<i32> attributes {mustprogress} {
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = memref.alloc() : memref<i32>
  memref.store %c0_i32, %0[] : memref<i32>
  memref.store %c1_i32, %0[] : memref<i32>
  memref.dealloc %0 : memref<i32>
  return %arg0 : memref<i32>
}
func.func private @external1(i32)
func.func private @f2(%arg0: index) {
  return
}
func.func @main(%arg0: i1, %arg1: index, %arg2: memref<i32>, %arg3: i32, %arg4: i64) -> (i32, i32, memref<i32>) {
  %c3_i32 = arith.constant 3 : i32
  %c8_i32 = arith.constant 8 : i32
  %0 = memref.alloc() : memref<i32>
  %c0_i32 = arith.constant 0 : i32
  %1 = arith.ori %arg0, %arg0 : i1
  %2 = arith.xori %1, %arg0 : i1
  memref.copy %arg2, %0 : memref<i32> to memref<i32>
  %3 = arith.muli %arg3, %c0_i32 : i32
  %4 = arith.xori %arg0, %2 : i1
  %5 = arith.select %4, %3, %c3_i32 : i32
  %6 = arith.addi %c0_i32, %5 : i32
  %c1_i64 = arith.constant 1 : i64
  %7 = arith.cmpi eq, %arg4, %c1_i64 : i64
  %8 = arith.muli %6, %6 : i32
  cf.cond_br %7, ^bb1, ^bb2(%8 : i32)
^bb1:
  affine.store %6, %0[] : memref<i32>
  cf.br ^bb2(%5 : i32)
^bb2(%9: i32):
  %10, %11 = affine.for %arg5 = 5 to 5 iter_args(%arg6 = %6, %arg7 = %0) -> (i32, memref<i32>) {
    affine.store %c8_i32, %0[] : memref<i32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %12 = arith.muli %c3, %arg5 : index
    %13 = arith.andi %arg5, %12 : index
    %c1_i32 = arith.constant 1 : i32
    %14 = memref.alloc() : memref<i32>
    memref.store %c1_i32, %14[] : memref<i32>
    %c2 = arith.constant 2 : index
    %c0_i64 = arith.constant 0 : i64
    %15 = arith.cmpi uge, %arg4, %c0_i64 : i64
    %16 = scf.if %15 -> (i32) {
      %c5_i32 = arith.constant 5 : i32
      %c1_i32_0 = arith.constant 1 : i32
      %17 = arith.ori %c5_i32, %c1_i32_0 : i32
      %18 = arith.divui %6, %17 : i32
      affine.store %6, %arg7[] : memref<i32>
      scf.yield %18 : i32
    } else {
      %c-2_i32 = arith.constant -2 : i32
      memref.store %c-2_i32, %14[] : memref<i32>
      scf.yield %9 : i32
    }
    %19 = arith.maxui %16, %arg6 : i32
    %20 = memref.alloc() : memref<i32>
    memref.store %19, %20[] : memref<i32>
    %c4_i32 = arith.constant 4 : i32
    %21 = arith.addi %3, %c4_i32 : i32
    memref.store %21, %arg2[] : memref<i32>
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %22 = arith.xori %19, %c-2147483648_i32 : i32
    %23, %24 = scf.for %arg8 = %c0 to %13 step %c2 iter_args(%arg9 = %22, %arg10 = %arg6) -> (i32, i32) {
      %c1 = arith.constant 1 : index
      %25 = arith.subi %c1, %arg8 : index
      memref.store %arg9, %arg7[] : memref<i32>
      %26 = arith.ori %25, %arg8 : index
      %27 = arith.minui %13, %26 : index
      %28 = arith.shrsi %arg9, %c3_i32 : i32
      %29 = arith.xori %c1_i32, %c3_i32 : i32
      %30 = arith.cmpi sle, %arg6, %29 : i32
      %31 = arith.ori %30, %30 : i1
      memref.store %28, %arg2[] : memref<i32>
      %32 = arith.minsi %27, %arg1 : index
      %33 = arith.select %31, %c1, %32 : index
      %34 = arith.xori %arg8, %33 : index
      %35 = arith.index_cast %34 : index to i32
      %36 = arith.addi %arg4, %arg4 : i64
      %c1_i32_1 = arith.constant 1 : i32
      %37 = arith.ori %19, %c1_i32_1 : i32
      %38 = arith.index_castui %27 : index to i32
      %39 = arith.index_castui %38 : i32 to index
      %40 = arith.addi %arg8, %39 : index
      %41 = arith.remui %35, %37 : i32
      %42 = arith.minsi %41, %arg9 : i32
      %43 = arith.index_castui %40 : index to i32
      %44 = arith.minui %43, %42 : i32
      %45 = arith.addi %44, %6 : i32
      memref.store %c1_i32_1, %arg7[] : memref<i32>
      %c2_i32 = arith.constant 2 : i32
      %46 = arith.divsi %41, %c2_i32 : i32
      %47 = arith.subi %46, %42 : i32
      %48 = arith.muli %47, %45 : i32
      %49 = arith.maxui %48, %35 : i32
      %c31_i32 = arith.constant 31 : i32
      %50 = arith.shli %c0_i32, %c31_i32 : i32
      memref.store %47, %20[] : memref<i32>
      %51 = arith.subi %49, %c1_i32_1 : i32
      %52 = arith.ori %48, %16 : i32
      %53 = arith.cmpi slt, %52, %6 : i32
      %54 = arith.select %53, %50, %51 : i32
      %55 = arith.subi %arg10, %c1_i32_1 : i32
      affine.store %arg10, %arg2[] : memref<i32>
      scf.yield %54, %55 : i32, i32
    }
    memref.dealloc %20 : memref<i32>
    affine.yield %23, %14 : i32, memref<i32>
  }
  %c5_i32_2 = arith.constant 5 : i32
  %56 = memref.alloca() : memref<i32>
  memref.store %c5_i32_2, %56[] : memref<i32>
  memref.store %c0_i32, %56[] : memref<i32>
  %57 = affine.load %0[] : memref<i32>
  %58 = arith.xori %arg0, %2 : i1
  %59 = arith.andi %58, %arg0 : i1
  %60 = memref.load %0[] : memref<i32>
  %c0_3 = arith.constant 0 : index
  %c3_4 = arith.constant 3 : index
  %61 = arith.andi %arg1, %c3_4 : index
  %c1_5 = arith.constant 1 : index
  scf.for %arg11 = %c0_3 to %61 step %c1_5 {
    memref.store %57, %arg2[] : memref<i32>
  }
  cf.cond_br %59, ^bb3, ^bb4
^bb3:
  memref.store %5, %11[] : memref<i32>
  %62 = memref.load %11[] : memref<i32>
  call @external1(%62) : (i32) -> ()
  cf.br ^bb4
^bb4:
  %63 = call @f1(%0) : (memref<i32>) -> memref<i32>
  %64 = memref.load %63[] : memref<i32>
  %c1_i32_6 = arith.constant 1 : i32
  %65 = arith.xori %arg1, %arg1 : index
  call @f2(%65) : (index) -> ()
  %66 = arith.xori %10, %64 : i32
  %67 = arith.minui %10, %64 : i32
  %68 = arith.ori %67, %66 : i32
  %69 = arith.subi %c1_i32_6, %57 : i32
  %70 = arith.subi %69, %68 : i32
  %c0_7 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c3_8 = arith.constant 3 : index
  scf.for %arg12 = %c0_7 to %c4 step %c3_8 {
    %c0_9 = arith.constant 0 : index
    %71 = arith.cmpi ugt, %arg12, %c0_9 : index
    %72 = arith.xori %71, %7 : i1
  }
  %73 = arith.shli %70, %c1_i32_6 : i32
  %74 = arith.addi %60, %73 : i32
  %75 = arith.ori %74, %c1_i32_6 : i32
  %76 = arith.remsi %74, %75 : i32
  call @external1(%76) : (i32) -> ()
  %77 = arith.subi %6, %57 : i32
  return %77, %10, %11 : i32, i32, memref<i32>
}
