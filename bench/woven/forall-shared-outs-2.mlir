func.func private @external1(i32) -> (i32, f64)
func.func private @external2(i32)
func.func private @external3(i1)
func.func private @external4(tensor<4xi32>)
func.func @f(%arg0: index, %arg1: tensor<4xi32>, %arg2: i32, %arg3: i1, %arg4: memref<1x2xi8>) -> (tensor<4xi32>, i1, i1) attributes {mustprogress} {
  %0 = arith.index_castui %arg0 : index to i8
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %1 = memref.alloc() : memref<1x2xi8>
  memref.store %0, %1[%c0, %c0] : memref<1x2xi8>
  memref.store %0, %1[%c0, %c1] : memref<1x2xi8>
  %2 = memref.alloca() : memref<2xi8>
  memref.store %0, %2[%c0] : memref<2xi8>
  memref.store %0, %2[%c1] : memref<2xi8>
  %true = arith.constant true
  %c2_i8 = arith.constant 2 : i8
  %3 = arith.cmpi ugt, %0, %c2_i8 : i8
  %4 = bufferization.dealloc (%1 : memref<1x2xi8>) if (%true) retain (%1 : memref<1x2xi8>)
  %c1_i32 = arith.constant 1 : i32
  %5 = arith.ori %arg2, %c1_i32 : i32
  %6 = arith.ceildivui %arg2, %5 : i32
  %7 = arith.subi %arg2, %6 : i32
  %8, %9 = bufferization.dealloc (%1, %2 : memref<1x2xi8>, memref<2xi8>) if (%true, %3) retain (%1, %1 : memref<1x2xi8>, memref<1x2xi8>)
  memref.store %0, %arg4[%c0, %c0] : memref<1x2xi8>
  %c0_i8 = arith.constant 0 : i8
  %c1_i8 = arith.constant 1 : i8
  cf.cond_br %3, ^bb1(%c0_i8, %arg2 : i8, i32), ^bb4(%arg2, %7, %0, %0, %0, %0, %c1_i8, %7 : i32, i32, i8, i8, i8, i8, i8, i32)
^bb1(%10: i8, %11: i32):
  %12 = arith.subi %arg0, %arg0 : index
  %13 = arith.index_castui %12 : index to i8
  %14 = arith.index_cast %13 : i8 to index
  %15 = arith.xori %14, %arg0 : index
  %c0_i32 = arith.constant 0 : i32
  %16, %17 = call @external1(%c0_i32) : (i32) -> (i32, f64)
  %18 = "scf.forall"(%15, %arg1) <{operandSegmentSizes = array<i32: 0, 1, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
  ^bb0(%arg5: index, %arg6: tensor<4xi32>):
    "scf.forall.in_parallel"() ({
    ^bb0:
    }) : () -> ()
  }) : (index, tensor<4xi32>) -> tensor<4xi32>
  %c-2_i8 = arith.constant -2 : i8
  call @external2(%16) : (i32) -> ()
  %c7_i8 = arith.constant 7 : i8
  %19 = arith.addi %0, %c7_i8 : i8
  %20 = arith.addi %c-2_i8, %19 : i8
  cf.cond_br %8, ^bb2, ^bb3
^bb2:
  %c2_i8_0 = arith.constant 2 : i8
  %21 = arith.addi %10, %c2_i8_0 : i8
  %c1_i8_1 = arith.constant 1 : i8
  %22 = arith.cmpi sgt, %12, %15 : index
  %23 = arith.select %22, %18, %arg1 : tensor<4xi32>
  %24 = arith.select %4, %18, %23 : tensor<4xi32>
  call @external4(%24) : (tensor<4xi32>) -> ()
  %25 = arith.cmpi ult, %21, %c1_i8_1 : i8
  affine.store %c0_i8, %1[0, 0] : memref<1x2xi8>
  %c0_i32_2 = arith.constant 0 : i32
  %c-1_i32 = arith.constant -1 : i32
  %26 = arith.addi %arg2, %c-1_i32 : i32
  %c3_i32 = arith.constant 3 : i32
  %27 = arith.cmpi ult, %26, %c3_i32 : i32
  scf.if %27 {
    %28 = arith.addi %arg0, %15 : index
    %29, %30, %31 = func.call @f(%28, %24, %26, %true, %arg4) : (index, tensor<4xi32>, i32, i1, memref<1x2xi8>) -> (tensor<4xi32>, i1, i1)
    %32 = arith.xori %31, %8 : i1
    func.call @external3(%32) : (i1) -> ()
    func.call @external4(%29) : (tensor<4xi32>) -> ()
    func.call @external3(%30) : (i1) -> ()
  }
  %33, %34 = affine.for %arg7 = 0 to 0 iter_args(%arg8 = %c0_i32_2, %arg9 = %c0_i32_2) -> (i32, i32) {
    %35 = arith.subi %arg2, %11 : i32
    %c5_i32 = arith.constant 5 : i32
    %36 = arith.minui %c5_i32, %35 : i32
    %37 = arith.subi %11, %36 : i32
    %c8_i32 = arith.constant 8 : i32
    %38 = arith.subi %37, %c8_i32 : i32
    %39 = arith.subi %38, %arg2 : i32
    %c2_i32 = arith.constant 2 : i32
    %40 = arith.shli %39, %c2_i32 : i32
    %41 = arith.extsi %10 : i8 to i32
    %42 = arith.index_cast %arg7 : index to i32
    %43 = arith.muli %11, %42 : i32
    affine.yield %43, %40 : i32, i32
  }
  %44 = arith.minui %11, %11 : i32
  %45 = arith.extui %9 : i1 to i32
  %46 = arith.fptosi %17 : f64 to i32
  %47 = arith.xori %46, %45 : i32
  %48 = arith.subi %47, %44 : i32
  %c2_i32_3 = arith.constant 2 : i32
  %49 = arith.xori %48, %c2_i32_3 : i32
  %50 = arith.subi %0, %21 : i8
  %51 = arith.extsi %50 : i8 to i32
  %52 = arith.minui %51, %49 : i32
  cf.cond_br %25, ^bb1(%21, %52 : i8, i32), ^bb16(%18 : tensor<4xi32>)
^bb3:
  %c0_i32_4 = arith.constant 0 : i32
  %c3_i8 = arith.constant 3 : i8
  %53 = arith.xori %c3_i8, %0 : i8
  %54 = arith.andi %0, %53 : i8
  %55 = arith.shrui %20, %54 : i8
  cf.br ^bb4(%c0_i32_4, %arg2, %55, %19, %10, %55, %20, %11 : i32, i32, i8, i8, i8, i8, i8, i32)
^bb4(%56: i32, %57: i32, %58: i8, %59: i8, %60: i8, %61: i8, %62: i8, %63: i32):
  %c1_i32_5 = arith.constant 1 : i32
  %64 = arith.addi %56, %c1_i32_5 : i32
  %c2_i32_6 = arith.constant 2 : i32
  %65 = arith.cmpi ule, %64, %c2_i32_6 : i32
  cf.cond_br %65, ^bb5, ^bb10
^bb5:
  %c2_i8_7 = arith.constant 2 : i8
  %c0_i32_8 = arith.constant 0 : i32
  cf.br ^bb6(%c0_i32_8, %57, %59 : i32, i32, i8)
^bb6(%66: i32, %67: i32, %68: i8):
  cf.switch %66 : i32, [
    default: ^bb9,
    0: ^bb7,
    1: ^bb8
  ]
^bb7:
  %69 = arith.addi %60, %c2_i8_7 : i8
  %c1_i8_9 = arith.constant 1 : i8
  %70 = arith.addi %5, %56 : i32
  cf.br ^bb6(%c1_i32_5, %70, %69 : i32, i32, i8)
^bb8:
  %c9_i32 = arith.constant 9 : i32
  %c-3_i32 = arith.constant -3 : i32
  %71 = arith.divsi %c9_i32, %c-3_i32 : i32
  cf.br ^bb6(%71, %71, %61 : i32, i32, i8)
^bb9:
  %c1_i8_10 = arith.constant 1 : i8
  %c9_i32_11 = arith.constant 9 : i32
  cf.br ^bb4(%64, %67, %68, %c1_i8_10, %59, %59, %59, %c9_i32_11 : i32, i32, i8, i8, i8, i8, i8, i32)
^bb10:
  %c1_i8_12 = arith.constant 1 : i8
  %72 = arith.cmpi ult, %58, %c1_i8_12 : i8
  affine.store %c0_i8, %1[0, 0] : memref<1x2xi8>
  %73 = arith.extsi %62 : i8 to i32
  %c0_i32_13 = arith.constant 0 : i32
  call @external4(%arg1) : (tensor<4xi32>) -> ()
  %74, %75 = affine.for %arg10 = 0 to 0 iter_args(%arg11 = %56, %arg12 = %c0_i32_13) -> (i32, i32) {
    %76 = arith.subi %63, %73 : i32
    %c2_i32_14 = arith.constant 2 : i32
    %77 = arith.shli %76, %c2_i32_14 : i32
    %78 = arith.extsi %60 : i8 to i32
    %79 = arith.index_cast %arg10 : index to i32
    %80 = arith.xori %77, %7 : i32
    affine.yield %79, %80 : i32, i32
  }
  %81 = arith.shli %75, %c2_i32_6 : i32
  %82 = arith.minui %81, %63 : i32
  %83 = arith.extui %9 : i1 to i32
  %84 = arith.subi %83, %82 : i32
  cf.cond_br %arg3, ^bb13, ^bb11
^bb11:
  cf.cond_br %65, ^bb14, ^bb12
^bb12:
  %85 = arith.xori %4, %72 : i1
  call @external3(%85) : (i1) -> ()
  cf.br ^bb15
^bb13:
  %86 = arith.xori %4, %72 : i1
  call @external3(%86) : (i1) -> ()
  cf.br ^bb15
^bb14:
  %87 = arith.trunci %7 : i32 to i8
  %88 = arith.muli %87, %62 : i8
  %89 = arith.extsi %88 : i8 to i32
  cf.br ^bb15
^bb15:
  cf.cond_br %72, ^bb1(%58, %84 : i8, i32), ^bb16(%arg1 : tensor<4xi32>)
^bb16(%90: tensor<4xi32>):
  %true_15 = arith.constant true
  memref.dealloc %1 : memref<1x2xi8>
  return %90, %8, %4 : tensor<4xi32>, i1, i1
}
