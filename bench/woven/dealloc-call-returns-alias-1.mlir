func.func @pass_through(%arg0: memref<i32>) -> memref<i32> {
  return %arg0 : memref<i32>
}
func.func private @f1() -> i64 {
  %c0_i64 = arith.constant 0 : i64
  return %c0_i64 : i64
}
func.func private @external1(memref<i32>, i32)
func.func private @f2(%arg0: i32, %arg1: i32, %arg2: memref<i32>) -> (i32, i32) attributes {mustprogress} {
  %c2_i32 = arith.constant 2 : i32
  return %c2_i32, %arg1 : i32, i32
}
func.func private @external2(i64)
func.func private @external3(i32)
func.func private @f4(%arg0: i64) -> i32 attributes {mustprogress} {
  %0 = arith.trunci %arg0 : i64 to i32
  return %0 : i32
}
func.func @main(%arg0: i32, %arg1: i64) -> (i32, i32, i32) {
  %c6_i32 = arith.constant 6 : i32
  %0 = arith.cmpi sgt, %arg0, %c6_i32 : i32
  %c1_i32 = arith.constant 1 : i32
  %1 = arith.addi %c1_i32, %arg0 : i32
  cf.cond_br %0, ^bb1, ^bb5(%1, %arg0, %arg0 : i32, i32, i32)
^bb1:
  %c6_i32_0 = arith.constant 6 : i32
  %2 = memref.alloc() : memref<i32>
  memref.store %c6_i32_0, %2[] : memref<i32>
  %3 = call @pass_through(%2) : (memref<i32>) -> memref<i32>
  %4 = arith.subi %arg0, %arg0 : i32
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c0_i32 = arith.constant 0 : i32
  %5 = memref.alloc() : memref<i32>
  memref.store %arg0, %5[] : memref<i32>
  affine.store %c0_i32, %5[] : memref<i32>
  %c2_i32 = arith.constant 2 : i32
  %6 = arith.subi %c2_i32, %arg0 : i32
  %7 = arith.addi %arg0, %4 : i32
  %8, %9, %10, %11, %12 = scf.for %arg2 = %c0 to %c2 step %c2 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %7, %arg6 = %arg0, %arg7 = %6) -> (i32, i32, i32, i32, i32) {
    %13 = memref.load %3[] : memref<i32>
    %14 = arith.andi %13, %7 : i32
    %15 = arith.cmpi eq, %14, %c6_i32_0 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %16 = arith.addi %4, %c1_i32_1 : i32
    %17 = arith.addi %c1_i32_1, %arg3 : i32
    %18 = arith.maxui %17, %14 : i32
    %19 = arith.cmpi ne, %16, %18 : i32
    %true = arith.constant true
    %20 = arith.select %19, %true, %15 : i1
    %21 = arith.andi %20, %19 : i1
    %c3 = arith.constant 3 : index
    %22 = arith.andi %arg2, %c3 : index
    %23, %24, %25 = scf.for %arg8 = %c0 to %22 step %c2 iter_args(%arg9 = %arg5, %arg10 = %arg1, %arg11 = %arg3) -> (i32, i64, i32) {
      %26 = arith.extui %21 : i1 to i32
      %27 = func.call @f1() : () -> i64
      memref.store %arg5, %5[] : memref<i32>
      %28 = arith.addi %27, %27 : i64
      %29 = arith.index_cast %arg8 : index to i32
      %30 = arith.minui %26, %29 : i32
      %31 = arith.trunci %28 : i64 to i32
      %32 = arith.extui %31 : i32 to i64
      %33 = arith.ori %26, %30 : i32
      func.call @external2(%arg10) : (i64) -> ()
      %c-3_i32 = arith.constant -3 : i32
      %34 = arith.divsi %33, %c-3_i32 : i32
      scf.yield %30, %32, %34 : i32, i64, i32
    }
    %35 = arith.trunci %24 : i64 to i32
    %36 = arith.index_cast %arg2 : index to i32
    %37 = arith.andi %36, %35 : i32
    %c-1_i32 = arith.constant -1 : i32
    %38 = arith.addi %c-1_i32, %37 : i32
    %39 = arith.addi %38, %23 : i32
    %40 = arith.xori %39, %c1_i32_1 : i32
    %41 = arith.subi %40, %25 : i32
    %c4_i32 = arith.constant 4 : i32
    %42 = arith.xori %37, %arg5 : i32
    %c1 = arith.constant 1 : index
    %43 = memref.alloc() : memref<2xi32>
    memref.store %c0_i32, %43[%c0] : memref<2xi32>
    memref.store %c0_i32, %43[%c1] : memref<2xi32>
    %44 = memref.load %43[%c0] : memref<2xi32>
    %45 = arith.addi %c4_i32, %42 : i32
    %46 = arith.addi %41, %45 : i32
    %47 = memref.alloc() : memref<i32>
    memref.store %arg4, %47[] : memref<i32>
    %c12_i32 = arith.constant 12 : i32
    %c6_i64 = arith.constant 6 : i64
    %c-2_i64 = arith.constant -2 : i64
    %48 = arith.ceildivui %c6_i64, %c-2_i64 : i64
    memref.store %1, %5[] : memref<i32>
    %49 = func.call @f4(%arg1) : (i64) -> i32
    %50 = arith.ceildivsi %41, %c12_i32 : i32
    func.call @external3(%49) : (i32) -> ()
    %51 = arith.andi %25, %39 : i32
    memref.store %arg6, %5[] : memref<i32>
    %52 = arith.addi %50, %51 : i32
    %c1_i32_2 = arith.constant 1 : i32
    %53 = arith.ori %37, %c1_i32_2 : i32
    %54 = arith.floordivsi %arg4, %53 : i32
    %55 = arith.select %20, %44, %53 : i32
    %56 = arith.maxui %25, %55 : i32
    %57 = arith.muli %arg7, %56 : i32
    %58 = arith.subi %arg5, %57 : i32
    %c3_i32 = arith.constant 3 : i32
    %59 = arith.andi %57, %c3_i32 : i32
    %60 = arith.addi %41, %46 : i32
    %61 = arith.shli %60, %59 : i32
    %62 = arith.addi %36, %54 : i32
    %63 = arith.addi %arg6, %58 : i32
    %64 = arith.xori %62, %63 : i32
    func.call @external1(%47, %c1_i32_2) : (memref<i32>, i32) -> ()
    %65 = arith.muli %64, %61 : i32
    %66 = arith.maxsi %61, %65 : i32
    memref.store %66, %47[] : memref<i32>
    %67 = arith.addi %arg3, %25 : i32
    %68 = arith.trunci %48 : i64 to i32
    scf.for %arg12 = %c0 to %c3 step %c2 {
      %69 = arith.index_castui %arg12 : index to i32
      %70 = arith.addi %67, %69 : i32
      %71 = arith.muli %c3_i32, %70 : i32
      func.call @external3(%71) : (i32) -> ()
    }
    %72 = arith.addi %68, %13 : i32
    scf.yield %66, %52, %72, %37, %46 : i32, i32, i32, i32, i32
  }
  %73, %74 = scf.if %0 -> (i32, i32) {
    %c-2_i32 = arith.constant -2 : i32
    %75 = arith.divsi %11, %c-2_i32 : i32
    scf.yield %12, %75 : i32, i32
  } else {
    %c1_3 = arith.constant 1 : index
    %76 = arith.remui %c1_3, %c2 : index
    %77 = memref.alloc() : memref<2xi32>
    memref.store %8, %77[%c0] : memref<2xi32>
    memref.store %8, %77[%c1_3] : memref<2xi32>
    memref.store %10, %77[%76] : memref<2xi32>
    %c4_i32_4 = arith.constant 4 : i32
    scf.yield %8, %c4_i32_4 : i32, i32
  }
  cf.cond_br %0, ^bb3, ^bb2
^bb2:
  memref.store %8, %5[] : memref<i32>
  %78 = arith.maxui %10, %c0_i32 : i32
  call @external3(%78) : (i32) -> ()
  cf.br ^bb4
^bb3:
  cf.br ^bb4
^bb4:
  cf.br ^bb5(%9, %74, %12 : i32, i32, i32)
^bb5(%79: i32, %80: i32, %81: i32):
  %82 = memref.alloca() : memref<i32>
  memref.store %79, %82[] : memref<i32>
  call @external1(%82, %79) : (memref<i32>, i32) -> ()
  %c-1_i32_5 = arith.constant -1 : i32
  %83, %84 = call @f2(%c-1_i32_5, %80, %82) : (i32, i32, memref<i32>) -> (i32, i32)
  %85 = arith.addi %80, %84 : i32
  %86 = arith.muli %83, %83 : i32
  %87 = arith.minsi %86, %85 : i32
  return %79, %87, %81 : i32, i32, i32
}
