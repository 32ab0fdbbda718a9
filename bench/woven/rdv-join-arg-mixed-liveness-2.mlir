func.func private @external1(i1) -> i64
func.func private @external2(index)
func.func private @external3(i64)
func.func @pick(%arg0: i1, %arg1: i64, %arg2: i64, %arg3: memref<?xi64>, %arg4: i1) -> (i64, memref<?xi64>, i64) attributes {mustprogress} {
  %c1_i64 = arith.constant 1 : i64
  cf.cond_br %arg0, ^bb1, ^bb17(%c1_i64, %arg2 : i64, i64)
^bb1:
  %c2_i64 = arith.constant 2 : i64
  cf.cond_br %arg0, ^bb17(%arg2, %c2_i64 : i64, i64), ^bb2
^bb2:
  %c2_i64_0 = arith.constant 2 : i64
  %c6 = arith.constant 6 : index
  %0 = arith.index_cast %arg2 : i64 to index
  %1 = arith.xori %c6, %0 : index
  cf.cond_br %arg0, ^bb7, ^bb3
^bb3:
  %2 = arith.addi %arg1, %arg1 : i64
  %3 = arith.index_cast %2 : i64 to index
  %c0_i64 = arith.constant 0 : i64
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %4 = memref.alloc(%c2) : memref<?xi64>
  memref.store %c0_i64, %4[%c0] : memref<?xi64>
  memref.store %c0_i64, %4[%c1] : memref<?xi64>
  memref.dealloc %4 : memref<?xi64>
  cf.br ^bb4(%c0_i64 : i64)
^bb4(%5: i64):
  %6 = arith.xori %arg1, %5 : i64
  %7 = arith.addi %arg2, %6 : i64
  affine.store %7, %arg3[0] : memref<?xi64>
  cf.switch %5 : i64, [
    default: ^bb6,
    0: ^bb5
  ]
^bb5:
  affine.for %arg5 = 0 to min affine_map<()[s0] -> (s0, 4)>()[%3] step 2 {
    %8 = arith.addi %arg1, %arg1 : i64
    %9 = arith.xori %8, %arg1 : i64
    %10 = arith.andi %arg0, %arg0 : i1
    %11 = arith.subi %arg1, %9 : i64
    %12 = arith.addi %c2_i64_0, %11 : i64
    %13 = scf.execute_region -> (i64) {
      cf.cond_br %arg4, ^bb1, ^bb2(%6 : i64)
    ^bb1:
      %14 = arith.muli %9, %arg1 : i64
      %15 = arith.addi %7, %14 : i64
      %16 = arith.addi %15, %12 : i64
      affine.store %16, %arg3[0] : memref<?xi64>
      %c0_1 = arith.constant 0 : index
      memref.store %arg1, %arg3[%c0_1] : memref<?xi64>
      cf.br ^bb2(%5 : i64)
    ^bb2(%17: i64):
      scf.yield %17 : i64
    }
    %18 = func.call @external1(%10) : (i1) -> i64
    affine.store %18, %arg3[0] : memref<?xi64>
  }
  %19 = arith.select %arg0, %5, %c1_i64 : i64
  %c0_2 = arith.constant 0 : index
  %20 = memref.alloc(%c2) : memref<?xi64>
  memref.store %19, %20[%c0_2] : memref<?xi64>
  memref.store %19, %20[%c1] : memref<?xi64>
  %21 = arith.cmpi slt, %7, %c0_i64 : i64
  %22 = arith.select %21, %20, %arg3 : memref<?xi64>
  memref.store %19, %22[%c0_2] : memref<?xi64>
  memref.dealloc %20 : memref<?xi64>
  cf.br ^bb4(%19 : i64)
^bb6:
  %c9_i64 = arith.constant 9 : i64
  %23 = arith.muli %c9_i64, %7 : i64
  %c0_3 = arith.constant 0 : index
  memref.store %23, %arg3[%c0_3] : memref<?xi64>
  %c1_4 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %24 = arith.index_castui %c1_4 : index to i64
  %25 = arith.index_castui %24 : i64 to index
  %26 = arith.andi %1, %c3 : index
  %c2_5 = arith.constant 2 : index
  %c-2 = arith.constant -2 : index
  %27 = scf.for %arg6 = %c0_3 to %26 step %c2_5 iter_args(%arg7 = %c-2) -> (index) {
    %28 = arith.index_cast %arg6 : index to i64
    memref.store %28, %arg3[%c0_3] : memref<?xi64>
    %29 = arith.xori %arg6, %arg7 : index
    %30 = arith.ori %29, %c1_4 : index
    %31 = arith.ceildivui %arg7, %30 : index
    scf.yield %31 : index
  }
  call @external2(%27) : (index) -> ()
  cf.br ^bb3
^bb7:
  cf.switch %c2_i64_0 : i64, [
    default: ^bb15,
    1: ^bb8,
    2: ^bb8
  ]
^bb8:
  %c0_i64_6 = arith.constant 0 : i64
  %c2_7 = arith.constant 2 : index
  %c0_8 = arith.constant 0 : index
  %c1_9 = arith.constant 1 : index
  cf.cond_br %arg0, ^bb9, ^bb10
^bb9:
  cf.br ^bb15
^bb10:
  affine.store %arg2, %arg3[0] : memref<?xi64>
  %true = arith.constant true
  cf.br ^bb11(%c0_i64_6 : i64)
^bb11(%32: i64):
  %33 = arith.addi %32, %c1_i64 : i64
  call @external3(%32) : (i64) -> ()
  %c7_i64 = arith.constant 7 : i64
  %c6_i64 = arith.constant 6 : i64
  %34 = arith.cmpi sle, %32, %c6_i64 : i64
  cf.cond_br %34, ^bb12, ^bb19(%arg2 : i64)
^bb12:
  %35 = arith.addi %c7_i64, %arg2 : i64
  %36 = arith.cmpi ule, %33, %35 : i64
  cf.cond_br %36, ^bb13, ^bb14
^bb13:
  %true_10 = arith.constant true
  cf.cond_br %arg0, ^bb11(%33 : i64), ^bb14
^bb14:
  %true_11 = arith.constant true
  cf.br ^bb15
^bb15:
  %c9_i64_12 = arith.constant 9 : i64
  %c2_13 = arith.constant 2 : index
  %c0_i64_14 = arith.constant 0 : i64
  %37 = arith.trunci %arg1 : i64 to i32
  %c31_i32 = arith.constant 31 : i32
  %38 = arith.shrsi %37, %c31_i32 : i32
  %39 = arith.ori %arg2, %c1_i64 : i64
  %40 = arith.remsi %arg1, %39 : i64
  %41 = arith.cmpi ugt, %40, %c0_i64_14 : i64
  %c0_15 = arith.constant 0 : index
  %c1_16 = arith.constant 1 : index
  %42 = memref.alloc(%c2_13) : memref<?xi64>
  memref.store %arg2, %42[%c0_15] : memref<?xi64>
  memref.store %arg2, %42[%c1_16] : memref<?xi64>
  cf.cond_br %41, ^bb16, ^bb18(%42 : memref<?xi64>)
^bb16:
  %c0_17 = arith.constant 0 : index
  %c1_18 = arith.constant 1 : index
  %43 = memref.alloc(%c2_13) : memref<?xi64>
  memref.store %c9_i64_12, %43[%c0_17] : memref<?xi64>
  memref.store %c9_i64_12, %43[%c1_18] : memref<?xi64>
  memref.dealloc %43 : memref<?xi64>
  %c4 = arith.constant 4 : index
  %c-2_i64 = arith.constant -2 : i64
  %44, %45 = scf.for %arg8 = %c0_17 to %c4 step %c1_18 iter_args(%arg9 = %c0_i64_14, %arg10 = %c-2_i64) -> (i64, i64) {
    %46 = scf.execute_region -> (i64) {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:
      %true_19 = arith.constant true
      cf.br ^bb2
    ^bb2:
      %47 = arith.muli %arg1, %arg1 : i64
      scf.yield %47 : i64
    }
    scf.yield %arg9, %46 : i64, i64
  }
  memref.dealloc %42 : memref<?xi64>
  cf.br ^bb17(%45, %44 : i64, i64)
^bb17(%48: i64, %49: i64):
  %false = arith.constant false
  %50 = arith.select %false, %arg3, %arg3 : memref<?xi64>
  %c2_20 = arith.constant 2 : index
  %c0_21 = arith.constant 0 : index
  %c1_22 = arith.constant 1 : index
  %51 = memref.alloc(%c2_20) : memref<?xi64>
  memref.store %arg2, %51[%c0_21] : memref<?xi64>
  memref.store %arg2, %51[%c1_22] : memref<?xi64>
  %52 = arith.select %arg0, %50, %51 : memref<?xi64>
  return %arg1, %52, %49 : i64, memref<?xi64>, i64
^bb18(%53: memref<?xi64>):
  %54 = arith.extui %38 : i32 to i64
  %55 = arith.muli %54, %arg2 : i64
  %56 = arith.index_castui %55 : i64 to index
  %57 = arith.index_castui %56 : index to i64
  memref.dealloc %42 : memref<?xi64>
  return %57, %arg3, %57 : i64, memref<?xi64>, i64
^bb19(%58: i64):
  cf.br ^bb20
^bb20:
  cf.br ^bb21
^bb21:
  %59 = arith.muli %58, %58 : i64
  cf.br ^bb19(%59 : i64)
}
