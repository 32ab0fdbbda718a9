func.func private @external1(memref<3xi64>) -> i64
func.func private @external2(i64, memref<3xi64>) -> (i64, i64)
func.func private @same(%arg0: memref<3xi64>, %arg1: index, %arg2: i1) -> (memref<3xi64>, i64) {
  %c2 = arith.constant 2 : index
  %c-1 = arith.constant -1 : index
  cf.cond_br %arg2, ^bb1, ^bb10
^bb1:
  %c3 = arith.constant 3 : index
  %0 = arith.andi %c-1, %c3 : index
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  %c0 = arith.constant 0 : index
  %c0_i64 = arith.constant 0 : i64
  %1 = arith.index_cast %0 : index to i64
  %c1 = arith.constant 1 : index
  %2 = memref.alloc() : memref<4xi64>
  memref.store %1, %2[%c0] : memref<4xi64>
  memref.store %1, %2[%c1] : memref<4xi64>
  memref.store %1, %2[%c2] : memref<4xi64>
  memref.store %1, %2[%c3] : memref<4xi64>
  %3, %4 = affine.for %arg3 = 3 to 6 iter_args(%arg4 = %c0_i64, %arg5 = %2) -> (i64, memref<4xi64>) {
    %c1_0 = arith.constant 1 : index
    %5 = memref.alloc() : memref<4xi64>
    memref.store %c-9223372036854775808_i64, %5[%c0] : memref<4xi64>
    memref.store %c-9223372036854775808_i64, %5[%c1_0] : memref<4xi64>
    memref.store %c-9223372036854775808_i64, %5[%c2] : memref<4xi64>
    memref.store %c-9223372036854775808_i64, %5[%c3] : memref<4xi64>
    %6 = scf.for %arg6 = %c2 to %0 step %c2 iter_args(%arg7 = %5) -> (memref<4xi64>) {
      %7 = memref.load %arg7[%c1_0] : memref<4xi64>
      %8, %9 = func.call @external2(%7, %arg0) : (i64, memref<3xi64>) -> (i64, i64)
      %10 = arith.index_cast %8 : i64 to index
      %11 = arith.index_castui %9 : i64 to index
      %12 = arith.addi %arg1, %11 : index
      %13 = arith.remui %12, %c3 : index
      %14 = arith.subi %arg3, %arg6 : index
      %15 = arith.index_cast %14 : index to i64
      %16 = arith.xori %7, %15 : i64
      memref.store %16, %arg0[%13] : memref<3xi64>
      scf.yield %arg7 : memref<4xi64>
    }
    %c0_i64_1 = arith.constant 0 : i64
    affine.yield %arg4, %6 : i64, memref<4xi64>
  }
  %c1_i64 = arith.constant 1 : i64
  %17 = call @external1(%arg0) : (memref<3xi64>) -> i64
  %c7_i64 = arith.constant 7 : i64
  %18 = arith.index_cast %arg1 : index to i64
  affine.for %arg8 = 0 to 0 {
    %c-2_i64 = arith.constant -2 : i64
    %19 = arith.ceildivsi %18, %c-2_i64 : i64
    memref.store %19, %arg0[%c0] : memref<3xi64>
  }
  cf.br ^bb2(%c0_i64 : i64)
^bb2(%20: i64):
  %c3_i64 = arith.constant 3 : i64
  cf.switch %20 : i64, [
    default: ^bb4,
    0: ^bb2(%c1_i64 : i64),
    1: ^bb3,
    2: ^bb2(%c3_i64 : i64)
  ]
^bb3:
  %c3_2 = arith.constant 3 : index
  %21 = arith.remui %arg1, %c3_2 : index
  memref.store %20, %arg0[%21] : memref<3xi64>
  %c2_i64 = arith.constant 2 : i64
  cf.br ^bb2(%c2_i64 : i64)
^bb4:
  %22, %23 = scf.while (%arg9 = %18, %arg10 = %c1_i64) : (i64, i64) -> (i64, i64) {
    %24 = arith.addi %arg9, %c1_i64 : i64
    %c1_3 = arith.constant 1 : index
    memref.store %c0_i64, %arg0[%c1_3] : memref<3xi64>
    %c5_i64 = arith.constant 5 : i64
    %25 = arith.cmpi slt, %24, %c5_i64 : i64
    %26 = arith.cmpi sgt, %3, %arg9 : i64
    scf.condition(%26) %24, %arg10 : i64, i64
  } do {
  ^bb0(%arg11: i64, %arg12: i64):
    %27 = arith.muli %c1_i64, %arg12 : i64
    affine.store %27, %arg0[0] : memref<3xi64>
    %28 = arith.muli %arg12, %c0_i64 : i64
    %c6_i64 = arith.constant 6 : i64
    %29 = arith.subi %arg11, %c6_i64 : i64
    scf.yield %arg11, %arg11 : i64, i64
  }
  %30 = arith.muli %22, %23 : i64
  %31 = arith.cmpi ult, %30, %c1_i64 : i64
  %32 = arith.ori %31, %arg2 : i1
  cf.cond_br %32, ^bb9, ^bb5
^bb5:
  cf.cond_br %31, ^bb6, ^bb7
^bb6:
  %33 = arith.subi %23, %23 : i64
  %34 = scf.execute_region -> (i64) {
    %35 = arith.maxui %c0_i64, %c7_i64 : i64
    %36 = arith.cmpi ugt, %22, %c7_i64 : i64
    cf.cond_br %36, ^bb1, ^bb6(%30 : i64)
  ^bb1:
    cf.br ^bb2(%c0_i64 : i64)
  ^bb2(%37: i64):
    %c3_4 = arith.constant 3 : index
    cf.br ^bb3
  ^bb3:
    %38 = arith.addi %37, %c1_i64 : i64
    %39 = arith.andi %17, %c7_i64 : i64
    %40 = arith.cmpi ult, %38, %39 : i64
    cf.cond_br %40, ^bb2(%38 : i64), ^bb4
  ^bb4:
    %41 = arith.remui %arg1, %c3_4 : index
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %c2_7 = arith.constant 2 : index
    %42 = memref.alloc() : memref<3xi64>
    memref.store %35, %42[%c0_5] : memref<3xi64>
    memref.store %35, %42[%c1_6] : memref<3xi64>
    memref.store %35, %42[%c2_7] : memref<3xi64>
    %43 = arith.select %36, %42, %arg0 : memref<3xi64>
    memref.store %33, %43[%41] : memref<3xi64>
    cf.br ^bb5(%30 : i64)
  ^bb5(%44: i64):
    memref.store %23, %2[%c2_7] : memref<4xi64>
    %c0_8 = arith.constant 0 : index
    %45 = arith.addi %44, %37 : i64
    memref.store %45, %arg0[%c0_8] : memref<3xi64>
    cf.cond_br %36, ^bb7(%44 : i64), ^bb11(%44 : i64)
  ^bb6(%46: i64):
    %c0_9 = arith.constant 0 : index
    %47 = arith.subi %46, %c0_i64 : i64
    memref.store %47, %arg0[%c0_9] : memref<3xi64>
    %c5_i64_10 = arith.constant 5 : i64
    cf.cond_br %36, ^bb7(%c5_i64_10 : i64), ^bb11(%46 : i64)
  ^bb7(%48: i64):
    cf.cond_br %arg2, ^bb8(%c0_i64 : i64), ^bb9(%48 : i64)
  ^bb8(%49: i64):
    %c1_11 = arith.constant 1 : index
    %c2_12 = arith.constant 2 : index
    %50 = memref.alloc() : memref<3xi64>
    memref.store %48, %50[%c0] : memref<3xi64>
    memref.store %48, %50[%c1_11] : memref<3xi64>
    memref.store %48, %50[%c2_12] : memref<3xi64>
    memref.store %49, %50[%c1_11] : memref<3xi64>
    cf.cond_br %36, ^bb9(%49 : i64), ^bb11(%30 : i64)
  ^bb9(%51: i64):
    %52 = arith.addi %51, %c1_i64 : i64
    %53 = arith.andi %48, %c7_i64 : i64
    %54 = arith.cmpi ule, %52, %53 : i64
    cf.cond_br %54, ^bb8(%52 : i64), ^bb10
  ^bb10:
    cf.br ^bb11(%33 : i64)
  ^bb11(%55: i64):
    %c2_13 = arith.constant 2 : index
    memref.store %55, %arg0[%c2_13] : memref<3xi64>
    scf.execute_region {
      %56 = arith.cmpi ne, %35, %c0_i64 : i64
      cf.cond_br %56, ^bb1, ^bb2
    ^bb1:
      %c5_i64_14 = arith.constant 5 : i64
      %c1_15 = arith.constant 1 : index
      %57 = memref.alloc() : memref<3xi64>
      memref.store %18, %57[%c0] : memref<3xi64>
      memref.store %18, %57[%c1_15] : memref<3xi64>
      memref.store %18, %57[%c2_13] : memref<3xi64>
      memref.store %c5_i64_14, %57[%c1_15] : memref<3xi64>
      cf.br ^bb2
    ^bb2:
      scf.yield
    }
    scf.yield %35 : i64
  }
  return %arg0, %33 : memref<3xi64>, i64
^bb7:
  cf.br ^bb8
^bb8:
  %58 = memref.load %4[%c2] : memref<4xi64>
  %59 = arith.remui %0, %c3 : index
  memref.store %58, %arg0[%59] : memref<3xi64>
  cf.br ^bb9
^bb9:
  cf.br ^bb7
^bb10:
  %60 = arith.index_castui %arg1 : index to i64
  return %arg0, %60 : memref<3xi64>, i64
}
