func.func private @external1(index)
func.func @fork(%arg0: i1, %arg1: i1, %arg2: i64, %arg3: index, %arg4: i1) -> (index, index, index, index) attributes {mustprogress} {
  %0 = arith.trunci %arg2 : i64 to i32
  %1 = arith.subi %0, %0 : i32
  %2 = arith.xori %arg0, %arg0 : i1
  %3, %4 = scf.if %arg0 -> (i1, index) {
    %5 = arith.xori %arg0, %arg1 : i1
    %6 = arith.ori %arg0, %5 : i1
    scf.yield %6, %arg3 : i1, index
  } else {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %7 = memref.alloc() : memref<2xi64>
    memref.store %arg2, %7[%c0] : memref<2xi64>
    memref.store %arg2, %7[%c1] : memref<2xi64>
    memref.store %arg2, %7[%c1] : memref<2xi64>
    %true_0 = arith.constant true
    %8 = scf.for %arg5 = %c0 to %c2 step %c3 iter_args(%arg6 = %c1) -> (index) {
      %9 = arith.andi %arg0, %2 : i1
      %c-2_i32 = arith.constant -2 : i32
      %10 = arith.cmpi ugt, %1, %c-2_i32 : i32
      %11 = arith.xori %10, %9 : i1
      %12 = arith.select %arg1, %11, %true : i1
      %13 = arith.andi %2, %12 : i1
      %14 = arith.ori %13, %arg0 : i1
      %c1_1 = arith.constant 1 : index
      %15 = memref.alloc() : memref<2xi64>
      memref.store %arg2, %15[%c0] : memref<2xi64>
      memref.store %arg2, %15[%c1_1] : memref<2xi64>
      memref.store %arg2, %15[%c1_1] : memref<2xi64>
      memref.dealloc %15 : memref<2xi64>
      scf.yield %arg5 : index
    }
    memref.dealloc %7 : memref<2xi64>
    scf.yield %arg1, %8 : i1, index
  }
  %16 = arith.xori %3, %arg1 : i1
  %17 = arith.xori %16, %arg0 : i1
  %c0_i64 = arith.constant 0 : i64
  %c-2_i64 = arith.constant -2 : i64
  %18 = arith.floordivsi %c0_i64, %c-2_i64 : i64
  %19 = arith.addi %18, %18 : i64
  %c1_2 = arith.constant 1 : index
  %20 = arith.cmpi ne, %4, %c1_2 : index
  %false = arith.constant false
  %21 = arith.xori %3, %false : i1
  %22 = arith.andi %21, %2 : i1
  %23 = arith.ori %22, %17 : i1
  cf.cond_br %20, ^bb1(%c0_i64, %16, %23 : i64, i1, i1), ^bb2(%18, %arg1 : i64, i1)
^bb1(%24: i64, %25: i1, %26: i1):
  %c1_i64 = arith.constant 1 : i64
  %27 = arith.addi %24, %c1_i64 : i64
  %28 = arith.andi %27, %24 : i64
  %29 = arith.cmpi ule, %27, %28 : i64
  cf.cond_br %29, ^bb2(%27, %25 : i64, i1), ^bb3
^bb2(%30: i64, %31: i1):
  %32 = arith.cmpi ugt, %arg2, %18 : i64
  cf.br ^bb1(%30, %31, %32 : i64, i1, i1)
^bb3:
  %33 = arith.cmpi slt, %arg2, %c0_i64 : i64
  cf.cond_br %arg4, ^bb4, ^bb8
^bb4:
  cf.cond_br %33, ^bb5, ^bb7
^bb5:
  cf.cond_br %26, ^bb6, ^bb10
^bb6:
  %true_3 = arith.constant true
  cf.cond_br %true_3, ^bb9, ^bb17(%arg3, %24 : index, i64)
^bb7:
  %true_4 = arith.constant true
  cf.cond_br %true_4, ^bb9, ^bb17(%arg3, %28 : index, i64)
^bb8:
  %true_5 = arith.constant true
  cf.cond_br %true_5, ^bb9, ^bb17(%arg3, %28 : index, i64)
^bb9:
  cf.br ^bb17(%arg3, %27 : index, i64)
^bb10:
  cf.br ^bb17(%4, %arg2 : index, i64)
^bb11:
  %false_6 = arith.constant false
  %c0_i32 = arith.constant 0 : i32
  cf.br ^bb12(%c0_i32, %arg3 : i32, index)
^bb12(%34: i32, %35: index):
  %36 = arith.xori %3, %3 : i1
  %37 = arith.ori %false_6, %36 : i1
  %c0_i64_7 = arith.constant 0 : i64
  %c-1_i64 = arith.constant -1 : i64
  %38 = arith.muli %c0_i64_7, %68 : i64
  %39 = arith.xori %16, %26 : i1
  %40 = arith.addi %71, %c-1_i64 : i64
  %41 = arith.addi %38, %40 : i64
  %42, %43 = scf.while (%arg7 = %41, %arg8 = %arg3) : (i64, index) -> (i64, index) {
    %c0_8 = arith.constant 0 : index
    %44 = memref.alloc() : memref<2xi64>
    memref.store %c1_i64, %44[%c0_8] : memref<2xi64>
    memref.store %c1_i64, %44[%c1_2] : memref<2xi64>
    memref.store %c0_i64_7, %44[%c0_8] : memref<2xi64>
    memref.dealloc %44 : memref<2xi64>
    %c1_9 = arith.constant 1 : index
    %c2_10 = arith.constant 2 : index
    %45 = arith.shrsi %c1_9, %c2_10 : index
    %c2_i64 = arith.constant 2 : i64
    %46 = arith.addi %arg7, %c2_i64 : i64
    %c1_i64_11 = arith.constant 1 : i64
    %47 = arith.cmpi ule, %46, %c1_i64_11 : i64
    %48 = arith.muli %4, %arg8 : index
    %49 = arith.maxsi %45, %48 : index
    scf.condition(%47) %46, %49 : i64, index
  } do {
  ^bb0(%arg9: i64, %arg10: index):
    %c2_12 = arith.constant 2 : index
    scf.yield %arg9, %c2_12 : i64, index
  }
  %50 = affine.for %arg11 = 1 to min affine_map<()[s0] -> (s0, 4)>()[%70] step 3 iter_args(%arg12 = %43) -> (index) {
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %51 = arith.index_cast %19 : i64 to index
    %52 = arith.andi %51, %arg12 : index
    affine.yield %52 : index
  }
  call @external1(%43) : (index) -> ()
  %c0_13 = arith.constant 0 : index
  %c3_i64 = arith.constant 3 : i64
  %53 = arith.andi %arg2, %c3_i64 : i64
  %54 = arith.shrui %c0_i64_7, %53 : i64
  %55 = arith.muli %42, %54 : i64
  %c2_i32 = arith.constant 2 : i32
  %56 = arith.addi %34, %c2_i32 : i32
  %c7_i32 = arith.constant 7 : i32
  %57 = arith.index_cast %50 : index to i32
  %58 = arith.subi %57, %c7_i32 : i32
  %59 = arith.andi %56, %58 : i32
  %60 = arith.cmpi slt, %56, %59 : i32
  cf.cond_br %60, ^bb12(%56, %arg3 : i32, index), ^bb13
^bb13:
  %c1_14 = arith.constant 1 : index
  %c342318238148445210_i64 = arith.constant 342318238148445210 : i64
  cf.switch %c342318238148445210_i64 : i64, [
    default: ^bb14,
    2: ^bb14
  ]
^bb14:
  %c-9223372036854775808_i64_15 = arith.constant -9223372036854775808 : i64
  %61 = memref.alloc() : memref<2xi64>
  memref.store %arg2, %61[%c0_13] : memref<2xi64>
  memref.store %arg2, %61[%c1_14] : memref<2xi64>
  memref.store %c-9223372036854775808_i64_15, %61[%c0_13] : memref<2xi64>
  memref.dealloc %61 : memref<2xi64>
  %62 = arith.addi %71, %38 : i64
  cf.switch %arg2 : i64, [
    default: ^bb15,
    0: ^bb17(%35, %62 : index, i64)
  ]
^bb15:
  %63 = memref.alloc() : memref<2xi64>
  memref.store %41, %63[%c0_13] : memref<2xi64>
  memref.store %41, %63[%c1_14] : memref<2xi64>
  %64 = memref.alloc() : memref<2xi64>
  memref.store %41, %64[%c0_13] : memref<2xi64>
  memref.store %41, %64[%c1_14] : memref<2xi64>
  memref.copy %64, %63 : memref<2xi64> to memref<2xi64>
  memref.dealloc %64 : memref<2xi64>
  %65 = arith.index_cast %55 : i64 to index
  %66 = arith.addi %65, %arg3 : index
  %67 = arith.cmpi ule, %4, %66 : index
  %68 = memref.load %63[%c1_14] : memref<2xi64>
  memref.dealloc %63 : memref<2xi64>
  %c7_i64 = arith.constant 7 : i64
  %69 = arith.divsi %71, %c7_i64 : i64
  cf.cond_br %67, ^bb16, ^bb17(%4, %69 : index, i64)
^bb16:
  cf.cond_br %false_6, ^bb11, ^bb17(%35, %18 : index, i64)
^bb17(%70: index, %71: i64):
  return %arg3, %4, %70, %arg3 : index, index, index, index
}
