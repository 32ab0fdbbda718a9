func.func private @external1(i32, i32)
func.func private @external2(i32)
func.func private @external4()
func.func private @external6(i32) -> i32
func.func @main(%arg0: i1, %arg1: i32, %arg2: i1) -> (i32, i32, i32) {
  %c3_i32 = arith.constant 3 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.trunci %arg1 : i32 to i16
  %1, %2 = scf.execute_region -> (memref<i32>, memref<i16>) {
    %3 = memref.alloc() : memref<i16>
    memref.store %0, %3[] : memref<i16>
    %4 = memref.alloc() : memref<i32>
    memref.store %arg1, %4[] : memref<i32>
    scf.yield %4, %3 : memref<i32>, memref<i16>
  }
  cf.br ^bb1(%c0_i32, %1, %arg0 : i32, memref<i32>, i1)
^bb1(%5: i32, %6: memref<i32>, %7: i1):
  cf.switch %5 : i32, [
    default: ^bb9,
    0: ^bb2,
    1: ^bb3
  ]
^bb2:
  %8, %9 = memref.alloca_scope -> (memref<i32>, i1) {
    %10 = bufferization.dealloc (%2 : memref<i16>) if (%arg0) retain (%2 : memref<i16>)
    %11 = memref.alloca() : memref<i32>
    memref.store %c0_i32, %11[] : memref<i32>
    memref.store %arg1, %11[] : memref<i32>
    %c8_i32 = arith.constant 8 : i32
    %12 = memref.alloc() : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    memref.alloca_scope.return %12, %10 : memref<i32>, i1
  }
  %13 = arith.cmpi ne, %arg1, %5 : i32
  %false = arith.constant false
  %14 = arith.ori %false, %13 : i1
  %c1_i32_0 = arith.constant 1 : i32
  %15 = arith.select %14, %c1_i32_0, %c1_i32_0 : i32
  cf.br ^bb1(%15, %8, %9 : i32, memref<i32>, i1)
^bb3:
  %c-1_i32 = arith.constant -1 : i32
  %16, %17 = scf.if %arg0 -> (i32, i32) {
    %c7_i32 = arith.constant 7 : i32
    memref.store %c7_i32, %1[] : memref<i32>
    %c-2_i32 = arith.constant -2 : i32
    %18 = arith.floordivsi %c-1_i32, %c-2_i32 : i32
    scf.yield %5, %18 : i32, i32
  } else {
    scf.yield %arg1, %5 : i32, i32
  }
  %c2_i32 = arith.constant 2 : i32
  cf.br ^bb4(%c0_i32, %16, %1 : i32, i32, memref<i32>)
^bb4(%19: i32, %20: i32, %21: memref<i32>):
  cf.switch %19 : i32, [
    default: ^bb8,
    0: ^bb5,
    1: ^bb7,
    2: ^bb6
  ]
^bb5:
  %22 = arith.select %arg0, %c2_i32, %c2_i32 : i32
  call @external2(%17) : (i32) -> ()
  %23 = memref.alloc() : memref<i32>
  memref.store %22, %23[] : memref<i32>
  cf.br ^bb4(%c3_i32, %22, %23 : i32, i32, memref<i32>)
^bb6:
  %c1_i32_1 = arith.constant 1 : i32
  %24 = arith.subi %c1_i32_1, %19 : i32
  cf.br ^bb4(%24, %5, %21 : i32, i32, memref<i32>)
^bb7:
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1_i32_2 = arith.constant 1 : i32
  %25, %26 = scf.for %arg3 = %c0 to %c2 step %c2 iter_args(%arg4 = %20, %arg5 = %c1_i32_2) -> (i32, i32) {
    memref.store %5, %21[] : memref<i32>
    %27 = arith.shrsi %19, %c2_i32 : i32
    %c1 = arith.constant 1 : index
    %28 = arith.cmpi ne, %arg3, %c1 : index
    %29 = arith.xori %28, %arg0 : i1
    %30 = arith.select %29, %c2_i32, %27 : i32
    scf.yield %30, %27 : i32, i32
  }
  cf.br ^bb4(%25, %26, %1 : i32, i32, memref<i32>)
^bb8:
  cf.br ^bb1(%20, %21, %arg0 : i32, memref<i32>, i1)
^bb9:
  cf.cond_br %arg0, ^bb10, ^bb17
^bb10:
  %c1_i32_3 = arith.constant 1 : i32
  %31 = arith.andi %c3_i32, %c1_i32_3 : i32
  %32 = arith.subi %31, %31 : i32
  %c2_i32_4 = arith.constant 2 : i32
  %33 = arith.shrui %32, %c2_i32_4 : i32
  %34 = arith.cmpi ugt, %33, %c0_i32 : i32
  cf.cond_br %34, ^bb11(%c0_i32, %c0_i32, %33 : i32, i32, i32), ^bb15(%33, %33 : i32, i32)
^bb11(%35: i32, %36: i32, %37: i32):
  %38 = call @external6(%33) : (i32) -> i32
  cf.cond_br %arg0, ^bb13, ^bb12
^bb12:
  cf.br ^bb14(%7, %7, %35 : i1, i1, i32)
^bb13:
  %39 = arith.addi %35, %c2_i32_4 : i32
  %c8 = arith.constant 8 : index
  scf.index_switch %c8
  case 1 {
    %40 = memref.alloca() : memref<i32>
    memref.store %c1_i32_3, %40[] : memref<i32>
    memref.copy %40, %6 : memref<i32> to memref<i32>
    scf.yield
  }
  default {
    scf.yield
  }
  %41 = arith.cmpi ult, %39, %c2_i32_4 : i32
  cf.br ^bb14(%34, %41, %39 : i1, i1, i32)
^bb14(%42: i1, %43: i1, %44: i32):
  cf.cond_br %43, ^bb15(%36, %44 : i32, i32), ^bb16
^bb15(%45: i32, %46: i32):
  affine.store %33, %6[] : memref<i32>
  affine.for %arg6 = 5 to 5 {
    %47 = arith.addi %46, %arg1 : i32
    %c8_i32_5 = arith.constant 8 : i32
    affine.store %c8_i32_5, %6[] : memref<i32>
    %48 = memref.alloca() : memref<i32>
    memref.store %32, %48[] : memref<i32>
    %49 = affine.load %48[] : memref<i32>
    %50 = arith.xori %31, %47 : i32
    %51 = arith.extsi %7 : i1 to i32
    %c4_i32 = arith.constant 4 : i32
    %52 = arith.divsi %51, %c4_i32 : i32
    %53 = arith.subi %31, %49 : i32
    %54 = arith.maxsi %51, %53 : i32
    affine.for %arg7 = 0 to 1 step 2 {
      %55 = arith.addi %50, %54 : i32
      %56 = arith.maxsi %55, %49 : i32
      %c-1_i32_6 = arith.constant -1 : i32
      %57 = arith.subi %56, %52 : i32
      func.call @external1(%57, %c-1_i32_6) : (i32, i32) -> ()
    }
  }
  %58 = affine.load %6[] : memref<i32>
  %59 = arith.remui %45, %c3_i32 : i32
  %60 = arith.ceildivui %59, %c1_i32_3 : i32
  %61 = arith.minsi %60, %45 : i32
  %c1_7 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %62 = memref.alloca_scope -> (memref<i32>) {
    %63 = scf.for %arg8 = %c1_7 to %c4 step %c1_7 iter_args(%arg9 = %61) -> (i32) {
      %c6_i32 = arith.constant 6 : i32
      %64 = arith.minui %c6_i32, %arg9 : i32
      %65 = arith.xori %arg9, %64 : i32
      %66 = arith.addi %64, %65 : i32
      %67 = arith.index_castui %arg8 : index to i32
      %68 = arith.xori %61, %67 : i32
      scf.yield %68 : i32
    }
    memref.alloca_scope.return %6 : memref<i32>
  }
  cf.br ^bb11(%46, %61, %58 : i32, i32, i32)
^bb16:
  %69 = arith.extui %42 : i1 to i32
  %c5_i32 = arith.constant 5 : i32
  %70 = memref.alloc() : memref<i32>
  memref.store %c5_i32, %70[] : memref<i32>
  %71 = arith.select %arg2, %70, %6 : memref<i32>
  %72 = arith.addi %69, %37 : i32
  %73 = memref.load %71[] : memref<i32>
  memref.dealloc %70 : memref<i32>
  %74 = arith.xori %35, %72 : i32
  return %74, %35, %38 : i32, i32, i32
^bb17:
  cf.br ^bb18(%c0_i32, %5 : i32, i32)
^bb18(%75: i32, %76: i32):
  %77 = arith.muli %c3_i32, %75 : i32
  cf.switch %75 : i32, [
    default: ^bb21,
    0: ^bb19,
    1: ^bb20,
    2: ^bb18(%77, %c0_i32 : i32, i32)
  ]
^bb19:
  call @external4() : () -> ()
  memref.store %c0_i32, %6[] : memref<i32>
  %c7_i32_8 = arith.constant 7 : i32
  %78 = arith.muli %5, %c7_i32_8 : i32
  %c4_i32_9 = arith.constant 4 : i32
  %c2_i32_10 = arith.constant 2 : i32
  cf.br ^bb18(%c2_i32_10, %78 : i32, i32)
^bb20:
  %c-1_i32_11 = arith.constant -1 : i32
  affine.store %c-1_i32_11, %1[] : memref<i32>
  %c2_i32_12 = arith.constant 2 : i32
  cf.br ^bb18(%c2_i32_12, %5 : i32, i32)
^bb21:
  %c4_i32_13 = arith.constant 4 : i32
  %true_14 = arith.constant true
  %true_15 = arith.constant true
  return %c4_i32_13, %76, %c0_i32 : i32, i32, i32
}
