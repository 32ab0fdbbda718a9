func.func private @external1(i64)
func.func private @external2(f64)
func.func private @f1(%arg0: i64, %arg1: index) -> (i32, index) {
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.trunci %arg0 : i64 to i32
  %c2 = arith.constant 2 : index
  %1 = arith.remui %arg1, %c2 : index
  %2 = arith.subi %1, %1 : index
  return %0, %2 : i32, index
}
func.func private @external4(index)
func.func @pick(%arg0: i1, %arg1: index, %arg2: f64, %arg3: i64, %arg4: i32) -> (memref<2xi32>, i64, i64) attributes {mustprogress} {
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.index_switch %c2 -> memref<2xi32>
  case 1 {
    %2 = memref.alloc() : memref<2xi32>
    memref.store %c0_i32, %2[%c0] : memref<2xi32>
    memref.store %c0_i32, %2[%c1] : memref<2xi32>
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    scf.yield %2 : memref<2xi32>
  }
  case 2 {
    %c3_i32 = arith.constant 3 : i32
    %3 = memref.alloc() : memref<2xi32>
    memref.store %c3_i32, %3[%c0] : memref<2xi32>
    memref.store %c3_i32, %3[%c1] : memref<2xi32>
    scf.yield %3 : memref<2xi32>
  }
  default {
    %1 = memref.alloc() : memref<2xi32>
    memref.store %arg4, %1[%c0] : memref<2xi32>
    memref.store %arg4, %1[%c1] : memref<2xi32>
    scf.yield %1 : memref<2xi32>
  }
  %c0_i64 = arith.constant 0 : i64
  %c9223372036854775807_i64_0 = arith.constant 9223372036854775807 : i64
  cf.switch %c0_i64 : i64, [
    default: ^bb1,
    1: ^bb9(%0, %c9223372036854775807_i64_0, %arg1, %arg3 : memref<2xi32>, i64, index, i64),
    2: ^bb9(%0, %c0_i64, %arg1, %arg3 : memref<2xi32>, i64, index, i64)
  ]
^bb1:
  %c6_i32 = arith.constant 6 : i32
  %4 = memref.alloc() : memref<2xi32>
  memref.store %c6_i32, %4[%c0] : memref<2xi32>
  memref.store %c6_i32, %4[%c1] : memref<2xi32>
  memref.store %arg4, %4[%c1] : memref<2xi32>
  %5 = memref.alloc() : memref<2xi32>
  %c5_i64 = arith.constant 5 : i64
  %c2_i64 = arith.constant 2 : i64
  %6 = arith.divui %c5_i64, %c2_i64 : i64
  %7, %8 = call @f1(%6, %arg1) : (i64, index) -> (i32, index)
  %9 = memref.alloc() : memref<2xi32>
  memref.store %7, %9[%c0] : memref<2xi32>
  memref.store %7, %9[%c1] : memref<2xi32>
  memref.store %7, %9[%8] : memref<2xi32>
  %c3 = arith.constant 3 : index
  %c2_1 = arith.constant 2 : index
  %c6_i64 = arith.constant 6 : i64
  %10, %11, %12, %13 = scf.for %arg5 = %c1 to %c3 step %c2_1 iter_args(%arg6 = %8, %arg7 = %arg0, %arg8 = %c6_i64, %arg9 = %c0_i64) -> (index, i1, i64, i64) {
    %14 = arith.addi %arg8, %c2_i64 : i64
    %15 = arith.cmpi slt, %6, %c0_i64 : i64
    %true = arith.constant true
    %16 = arith.ori %arg0, %true : i1
    %17 = arith.remui %arg5, %c2_1 : index
    memref.store %arg4, %0[%17] : memref<2xi32>
    %18 = arith.ori %16, %15 : i1
    %19 = arith.minui %14, %6 : i64
    %20 = arith.xori %19, %6 : i64
    %21 = arith.ori %18, %15 : i1
    %22 = arith.addi %arg6, %arg5 : index
    scf.yield %22, %21, %20, %14 : index, i1, i64, i64
  }
  %23 = arith.cmpi sgt, %10, %arg1 : index
  %24 = memref.alloc() : memref<2xi32>
  memref.store %arg4, %24[%c0] : memref<2xi32>
  memref.store %arg4, %24[%c1] : memref<2xi32>
  affine.for %arg10 = 3 to 3 step 2 {
    %25 = memref.subview %5[1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: 1>>
    affine.store %7, %25[0] : memref<1xi32, strided<[1], offset: 1>>
  }
  cf.cond_br %23, ^bb2, ^bb8(%24 : memref<2xi32>)
^bb2:
  cf.cond_br %arg0, ^bb3, ^bb7(%0 : memref<2xi32>)
^bb3:
  %true_2 = arith.constant true
  %26 = memref.cast %5 : memref<2xi32> to memref<?xi32>
  %27 = memref.cast %26 : memref<?xi32> to memref<2xi32>
  cf.cond_br %true_2, ^bb4(%4 : memref<2xi32>), ^bb9(%27, %12, %arg1, %13 : memref<2xi32>, i64, index, i64)
^bb4(%28: memref<2xi32>):
  cf.cond_br %arg0, ^bb5, ^bb6(%true_2 : i1)
^bb5:
  cf.br ^bb6(%true_2 : i1)
^bb6(%29: i1):
  %30 = arith.addi %c0_i64, %12 : i64
  return %28, %6, %30 : memref<2xi32>, i64, i64
^bb7(%31: memref<2xi32>):
  %32 = arith.addi %13, %6 : i64
  return %31, %32, %c0_i64 : memref<2xi32>, i64, i64
^bb8(%33: memref<2xi32>):
  return %33, %6, %c0_i64 : memref<2xi32>, i64, i64
^bb9(%34: memref<2xi32>, %35: i64, %36: index, %37: i64):
  %c0_i64_3 = arith.constant 0 : i64
  %38, %39, %40 = scf.while (%arg11 = %c0_i64_3, %arg12 = %35) : (i64, i64) -> (i64, i64, i64) {
    %c1_i64_4 = arith.constant 1 : i64
    %41 = arith.ori %arg12, %c1_i64_4 : i64
    %42 = arith.remsi %arg11, %41 : i64
    %43 = arith.addi %arg11, %c1_i64_4 : i64
    %c7_i64 = arith.constant 7 : i64
    %44 = arith.addi %c0_i64_3, %arg3 : i64
    %45 = arith.addi %44, %42 : i64
    %46 = arith.andi %45, %c7_i64 : i64
    %47 = arith.cmpi ult, %43, %42 : i64
    %48 = arith.index_castui %36 : index to i64
    %c7 = arith.constant 7 : index
    %49 = scf.index_switch %c7 -> i64
    case 1 {
      scf.yield %42 : i64
    }
    default {
      %50 = arith.ori %43, %c1_i64_4 : i64
      %51 = arith.floordivsi %48, %50 : i64
      scf.yield %51 : i64
    }
    scf.condition(%47) %43, %41, %49 : i64, i64, i64
  } do {
  ^bb0(%arg13: i64, %arg14: i64, %arg15: i64):
    %c3_i64 = arith.constant 3 : i64
    %52 = arith.andi %35, %37 : i64
    %53 = arith.shrsi %arg14, %52 : i64
    %c8_i64 = arith.constant 8 : i64
    %54 = arith.muli %53, %c8_i64 : i64
    %55 = arith.addi %53, %37 : i64
    %56 = arith.maxsi %55, %52 : i64
    %57 = arith.addi %56, %54 : i64
    scf.yield %37, %57 : i64, i64
  }
  call @external1(%38) : (i64) -> ()
  cf.switch %40 : i64, [
    default: ^bb11,
    1: ^bb11,
    2: ^bb11,
    3: ^bb10
  ]
^bb10:
  %58 = arith.trunci %40 : i64 to i32
  %c2_5 = arith.constant 2 : index
  %59 = arith.remui %36, %c2_5 : index
  %60 = memref.subview %34[1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: 1>>
  %61 = memref.load %60[%c0] : memref<1xi32, strided<[1], offset: 1>>
  %62 = memref.load %34[%59] : memref<2xi32>
  %63 = arith.index_cast %39 : i64 to index
  %c2_6 = arith.constant 2 : index
  %64 = arith.remui %63, %c2_6 : index
  %65 = arith.addi %58, %58 : i32
  %66 = arith.uitofp %62 : i32 to f64
  %67 = arith.mulf %66, %arg2 : f64
  %c5_i64_7 = arith.constant 5 : i64
  %68 = arith.remui %38, %c5_i64_7 : i64
  %69 = arith.trunci %68 : i64 to i32
  %c1_i32 = arith.constant 1 : i32
  %70 = arith.divsi %69, %c1_i32 : i32
  %c-3 = arith.constant -3 : index
  %71 = arith.divui %63, %c-3 : index
  call @external4(%71) : (index) -> ()
  %72 = memref.alloc() : memref<2xi32>
  memref.store %62, %72[%c0] : memref<2xi32>
  memref.store %62, %72[%c1] : memref<2xi32>
  memref.store %70, %72[%64] : memref<2xi32>
  call @external2(%67) : (f64) -> ()
  cf.br ^bb11
^bb11:
  %c4611686018427387904_i64 = arith.constant 4611686018427387904 : i64
  %73 = arith.muli %c4611686018427387904_i64, %40 : i64
  %74 = arith.cmpi eq, %40, %73 : i64
  %75 = arith.minui %39, %37 : i64
  %76 = arith.select %74, %75, %38 : i64
  %c4_i64 = arith.constant 4 : i64
  %77 = arith.ceildivui %76, %c4_i64 : i64
  %78 = bufferization.clone %34 : memref<2xi32> to memref<2xi32>
  return %78, %35, %77 : memref<2xi32>, i64, i64
}
