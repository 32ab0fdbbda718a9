func.func private @external1(f32)
func.func @keep(%arg0: memref<6xi64>, %arg1: i1, %arg2: i1, %arg3: i1, %arg4: i64) -> (i1, index, f32) {
  %0 = memref.cast %arg0 : memref<6xi64> to memref<?xi64>
  %1 = memref.cast %0 : memref<?xi64> to memref<6xi64>
  %true = arith.constant true
  %2, %3 = scf.if %true -> (memref<6xi64>, index) {
    %4 = memref.alloc() : memref<6xi64>
    %c4859424781152118790 = arith.constant 4859424781152118790 : index
    scf.yield %4, %c4859424781152118790 : memref<6xi64>, index
  } else {
    %5, %6 = scf.if %arg3 -> (i1, index) {
      %c1_i64 = arith.constant 1 : i64
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %7 = arith.index_cast %arg4 : i64 to index
      %c3 = arith.constant 3 : index
      %8 = arith.andi %7, %c3 : index
      scf.for %arg5 = %c2 to %8 step %c2 {
        %c2_0 = arith.constant 2 : index
      }
      %c3_1 = arith.constant 3 : index
      %c4 = arith.constant 4 : index
      %c5 = arith.constant 5 : index
      %9 = memref.alloc() : memref<6xi64>
      memref.store %c1_i64, %9[%c0] : memref<6xi64>
      memref.store %c1_i64, %9[%c1] : memref<6xi64>
      memref.store %c1_i64, %9[%c2] : memref<6xi64>
      memref.store %c1_i64, %9[%c3_1] : memref<6xi64>
      memref.store %c1_i64, %9[%c4] : memref<6xi64>
      memref.store %c1_i64, %9[%c5] : memref<6xi64>
      memref.store %arg4, %9[%c1] : memref<6xi64>
      memref.dealloc %9 : memref<6xi64>
      %c2_2 = arith.constant 2 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c3_3 = arith.constant 3 : index
      %10 = arith.andi %c9223372036854775807, %c3_3 : index
      %c1_4 = arith.constant 1 : index
      %11, %12 = scf.for %arg6 = %c2_2 to %10 step %c1_4 iter_args(%arg7 = %1, %arg8 = %10) -> (memref<6xi64>, index) {
        %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
        affine.for %arg9 = 0 to 5 {
          %c0_5 = arith.constant 0 : index
          %c1_6 = arith.constant 1 : index
          %c2_7 = arith.constant 2 : index
        }
        scf.yield %1, %arg6 : memref<6xi64>, index
      }
      %c3_8 = arith.constant 3 : index
      %c4_9 = arith.constant 4 : index
      %c5_10 = arith.constant 5 : index
      %c0_11 = arith.constant 0 : index
      %13 = memref.alloca() : memref<6xi64>
      memref.store %arg4, %13[%c0_11] : memref<6xi64>
      memref.store %arg4, %13[%c1_4] : memref<6xi64>
      memref.store %arg4, %13[%c2_2] : memref<6xi64>
      memref.store %arg4, %13[%c3_8] : memref<6xi64>
      memref.store %arg4, %13[%c4_9] : memref<6xi64>
      memref.store %arg4, %13[%c5_10] : memref<6xi64>
      %c9223372036854775807_i64_12 = arith.constant 9223372036854775807 : i64
      affine.store %c9223372036854775807_i64_12, %13[0] : memref<6xi64>
      %true_13 = arith.constant true
      scf.yield %arg1, %12 : i1, index
    } else {
      %c0_14 = arith.constant 0 : index
      %c1_15 = arith.constant 1 : index
      %c2_16 = arith.constant 2 : index
      %c3_17 = arith.constant 3 : index
      %c4_18 = arith.constant 4 : index
      %c5_19 = arith.constant 5 : index
      %14 = memref.alloc() : memref<6xi64>
      memref.store %arg4, %14[%c0_14] : memref<6xi64>
      memref.store %arg4, %14[%c1_15] : memref<6xi64>
      memref.store %arg4, %14[%c2_16] : memref<6xi64>
      memref.store %arg4, %14[%c3_17] : memref<6xi64>
      memref.store %arg4, %14[%c4_18] : memref<6xi64>
      memref.store %arg4, %14[%c5_19] : memref<6xi64>
      memref.copy %14, %1 : memref<6xi64> to memref<6xi64>
      memref.dealloc %14 : memref<6xi64>
      %true_20 = arith.constant true
      scf.yield %arg1, %c0_14 : i1, index
    }
    scf.yield %1, %6 : memref<6xi64>, index
  }
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  cf.switch %c-9223372036854775808_i64 : i64, [
    default: ^bb1
  ]
^bb1:
  %c0_i64 = arith.constant 0 : i64
  cf.br ^bb2(%c0_i64 : i64)
^bb2(%15: i64):
  cf.switch %15 : i64, [
    default: ^bb5,
    0: ^bb3,
    1: ^bb4
  ]
^bb3:
  %c-2_i64 = arith.constant -2 : i64
  %c6 = arith.constant 6 : index
  %16 = arith.remui %3, %c6 : index
  memref.store %c-2_i64, %2[%16] : memref<6xi64>
  %c2_i64 = arith.constant 2 : i64
  cf.br ^bb2(%c2_i64 : i64)
^bb4:
  %c4611686018427387904 = arith.constant 4611686018427387904 : index
  %17 = arith.subi %3, %c4611686018427387904 : index
  %18 = arith.index_cast %17 : index to i64
  %c2_i64_21 = arith.constant 2 : i64
  %19 = arith.select %arg1, %18, %c2_i64_21 : i64
  cf.br ^bb2(%19 : i64)
^bb5:
  cf.switch %arg4 : i64, [
    default: ^bb6,
    1: ^bb10
  ]
^bb6:
  %c0_22 = arith.constant 0 : index
  %c1_23 = arith.constant 1 : index
  %c2_24 = arith.constant 2 : index
  %c3_25 = arith.constant 3 : index
  %c4_26 = arith.constant 4 : index
  %c5_27 = arith.constant 5 : index
  %c6_28 = arith.constant 6 : index
  %20 = arith.remui %3, %c6_28 : index
  %21 = memref.alloca() : memref<6xi64>
  memref.store %arg4, %21[%c0_22] : memref<6xi64>
  memref.store %arg4, %21[%c1_23] : memref<6xi64>
  memref.store %arg4, %21[%c2_24] : memref<6xi64>
  memref.store %arg4, %21[%c3_25] : memref<6xi64>
  memref.store %arg4, %21[%c4_26] : memref<6xi64>
  memref.store %arg4, %21[%c5_27] : memref<6xi64>
  memref.store %c0_i64, %21[%20] : memref<6xi64>
  %22 = memref.alloc() : memref<6xi64>
  %23 = bufferization.dealloc (%arg0, %22 : memref<6xi64>, memref<6xi64>) if (%arg2, %arg2) retain (%2 : memref<6xi64>)
  memref.dealloc %22 : memref<6xi64>
  %c5_29 = arith.constant 5 : index
  cf.br ^bb7(%c5_29 : index)
^bb7(%24: index):
  %25 = memref.load %2[%c5_29] : memref<6xi64>
  %true_30 = arith.constant true
  %c8_i8 = arith.constant 8 : i8
  cf.switch %c8_i8 : i8, [
    default: ^bb8,
    1: ^bb9,
    0: ^bb8
  ]
^bb8:
  %26 = arith.constant 5.0 : f32
  %c1_31 = arith.constant 1 : index
  %27 = arith.xori %3, %c1_31 : index
  return %true_30, %27, %26 : i1, index, f32
^bb9:
  %c0_i64_32 = arith.constant 0 : i64
  %28 = arith.addi %arg4, %25 : i64
  %29 = arith.cmpi ne, %28, %c0_i64_32 : i64
  %30 = arith.xori %true_30, %29 : i1
  %31 = arith.xori %30, %arg1 : i1
  %32 = arith.constant 1.0 : f32
  return %23, %3, %32 : i1, index, f32
^bb10:
  %c0_i64_33 = arith.constant 0 : i64
  cf.br ^bb11(%c0_i64_33 : i64)
^bb11(%33: i64):
  %34 = arith.constant 0.0 : f32
  %35 = arith.constant 7.0 : f32
  %36 = arith.mulf %34, %35 : f32
  cf.switch %33 : i64, [
    default: ^bb15,
    0: ^bb12,
    1: ^bb14,
    2: ^bb13
  ]
^bb12:
  %c5_34 = arith.constant 5 : index
  memref.store %arg4, %2[%c5_34] : memref<6xi64>
  %c1_35 = arith.constant 1 : index
  %37 = arith.cmpi sge, %3, %3 : index
  %c3_i64 = arith.constant 3 : i64
  %c1_i64_36 = arith.constant 1 : i64
  %38 = arith.select %37, %c3_i64, %c1_i64_36 : i64
  cf.br ^bb11(%38 : i64)
^bb13:
  %c1_i64_37 = arith.constant 1 : i64
  %39 = arith.addi %c1_i64_37, %33 : i64
  cf.br ^bb11(%39 : i64)
^bb14:
  %40 = arith.sitofp %arg4 : i64 to f32
  %41 = arith.mulf %40, %40 : f32
  call @external1(%41) : (f32) -> ()
  %c3_i64_38 = arith.constant 3 : i64
  cf.br ^bb11(%c3_i64_38 : i64)
^bb15:
  %c1_39 = arith.constant 1 : index
  %42 = arith.shrui %3, %c1_39 : index
  %43 = arith.andi %arg2, %arg1 : i1
  return %43, %42, %36 : i1, index, f32
}
