func.func private @external1(i64)
func.func private @external2(i1)
func.func @f(%arg0: index, %arg1: tensor<4xi32>, %arg2: i1, %arg3: i64, %arg4: memref<1xi64>) -> (tensor<4xi32>, i1, i1) {
  scf.if %arg2 {
    %c0 = arith.constant 0 : index
    %0 = memref.alloc() : memref<1xi64>
    memref.store %arg3, %0[%c0] : memref<1xi64>
    %1 = affine.load %0[0] : memref<1xi64>
    %2 = memref.load %0[%c0] : memref<1xi64>
    %true = arith.constant true
    bufferization.dealloc (%0 : memref<1xi64>) if (%true)
    %c-2 = arith.constant -2 : index
    %c1 = arith.constant 1 : index
    %3 = arith.subi %arg3, %arg3 : i64
    %c2_i64 = arith.constant 2 : i64
    %4 = arith.ceildivsi %1, %c2_i64 : i64
    %5 = arith.index_castui %4 : i64 to index
    %6 = arith.index_cast %5 : index to i64
    %7 = arith.select %arg2, %6, %4 : i64
    func.call @external1(%7) : (i64) -> ()
    %8 = arith.ori %arg2, %arg2 : i1
    func.call @external2(%8) : (i1) -> ()
  } else {
    %c63_i64 = arith.constant 63 : i64
    %c0_0 = arith.constant 0 : index
    memref.store %arg3, %arg4[%c0_0] : memref<1xi64>
    %9 = arith.shrsi %arg3, %c63_i64 : i64
    %10 = arith.subi %9, %9 : i64
    %11 = arith.ori %arg3, %10 : i64
  }
  %c1_i64 = arith.constant 1 : i64
  %c0_1 = arith.constant 0 : index
  memref.store %c1_i64, %arg4[%c0_1] : memref<1xi64>
  cf.cond_br %arg2, ^bb2, ^bb1
^bb1:
  %c2 = arith.constant 2 : index
  %c1_2 = arith.constant 1 : index
  %12 = memref.alloca(%c2) : memref<?xi64>
  memref.store %arg3, %12[%c0_1] : memref<?xi64>
  memref.store %arg3, %12[%c1_2] : memref<?xi64>
  memref.store %arg3, %12[%c0_1] : memref<?xi64>
  %c0_3 = arith.constant 0 : index
  %c-2_4 = arith.constant -2 : index
  %13 = arith.floordivsi %arg0, %c-2_4 : index
  %14 = arith.subi %arg0, %13 : index
  %15 = arith.muli %arg0, %arg0 : index
  %16 = arith.addi %15, %14 : index
  %17 = arith.maxsi %16, %arg0 : index
  %18 = arith.subi %14, %17 : index
  %19 = arith.index_castui %18 : index to i64
  %c3_i64 = arith.constant 3 : i64
  %20 = arith.floordivsi %arg3, %c3_i64 : i64
  %21 = arith.addi %20, %19 : i64
  %c7_i64 = arith.constant 7 : i64
  %22 = arith.ceildivsi %21, %c7_i64 : i64
  memref.store %21, %arg4[%c0_3] : memref<1xi64>
  cf.br ^bb3
^bb2:
  cf.br ^bb3
^bb3:
  %23 = arith.andi %arg2, %arg2 : i1
  %c1_5 = arith.constant 1 : index
  %24 = arith.cmpi eq, %arg0, %c1_5 : index
  %c2_i64_6 = arith.constant 2 : i64
  %c0_7 = arith.constant 0 : index
  %25 = memref.alloc() : memref<1xi64>
  memref.store %c2_i64_6, %25[%c0_7] : memref<1xi64>
  %26 = arith.addi %arg0, %arg0 : index
  %27 = arith.xori %arg0, %26 : index
  %28 = arith.muli %arg3, %arg3 : i64
  %29 = arith.subi %c0_7, %27 : index
  %30 = arith.addi %arg0, %29 : index
  %31 = arith.index_cast %28 : i64 to index
  %32 = arith.muli %31, %27 : index
  %33 = arith.xori %30, %32 : index
  %34 = memref.alloc() : memref<index>
  memref.store %32, %34[] : memref<index>
  memref.store %30, %34[] : memref<index>
  memref.dealloc %34 : memref<index>
  cf.cond_br %24, ^bb4, ^bb5(%arg1, %33 : tensor<4xi32>, index)
^bb4:
  call @external2(%23) : (i1) -> ()
  %c4 = arith.constant 4 : index
  %c1_8 = arith.constant 1 : index
  %35 = arith.addi %arg0, %c1_8 : index
  call @external1(%arg3) : (i64) -> ()
  %36 = arith.ceildivsi %35, %c4 : index
  %37 = arith.addi %36, %c1_8 : index
  cf.br ^bb5(%arg1, %37 : tensor<4xi32>, index)
^bb5(%38: tensor<4xi32>, %39: index):
  %c-2_9 = arith.constant -2 : index
  %c0_i64 = arith.constant 0 : i64
  %c1_i64_10 = arith.constant 1 : i64
  %40 = arith.addi %39, %29 : index
  memref.store %arg3, %arg4[%c0_7] : memref<1xi64>
  %41 = arith.subi %39, %40 : index
  %42 = memref.alloc() : memref<1xi64>
  memref.store %c1_i64_10, %42[%c0_7] : memref<1xi64>
  memref.store %c0_i64, %42[%c0_7] : memref<1xi64>
  memref.dealloc %42 : memref<1xi64>
  %c3 = arith.constant 3 : index
  %43 = arith.subi %c3, %32 : index
  %44 = arith.andi %39, %43 : index
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %45, %46 = scf.for %arg5 = %c0_7 to %44 step %c1_5 iter_args(%arg6 = %c9223372036854775807, %arg7 = %44) -> (index, index) {
    %47 = arith.ori %c-2_9, %arg5 : index
    %c4_11 = arith.constant 4 : index
    %48 = arith.addi %arg3, %arg3 : i64
    %49 = arith.maxsi %arg3, %48 : i64
    %c0_12 = arith.constant 0 : index
    memref.store %49, %arg4[%c0_12] : memref<1xi64>
    %c-1 = arith.constant -1 : index
    %50 = arith.muli %27, %c-1 : index
    memref.store %49, %25[%c0_12] : memref<1xi64>
    %51 = arith.xori %arg0, %50 : index
    %52 = arith.xori %51, %39 : index
    %53 = arith.shrui %52, %c4_11 : index
    %54 = arith.ori %c1_5, %c1_5 : index
    scf.yield %53, %47 : index, index
  }
  %c2_13 = arith.constant 2 : index
  %55 = arith.ceildivui %45, %c2_13 : index
  %c8 = arith.constant 8 : index
  %56 = arith.cmpi sle, %46, %45 : index
  %57 = arith.select %56, %55, %c8 : index
  %58 = arith.remui %57, %44 : index
  %59 = "scf.forall"(%58, %38) <{operandSegmentSizes = array<i32: 0, 1, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
  ^bb0(%arg8: index, %arg9: tensor<4xi32>):
    %60 = arith.index_cast %arg2 : i1 to index
    %c4611686018427387904 = arith.constant 4611686018427387904 : index
    %false = arith.constant false
    %61 = arith.xori %24, %23 : i1
    %62 = arith.ori %false, %61 : i1
    %63 = arith.xori %62, %56 : i1
    %64 = arith.divsi %c4611686018427387904, %c-2_9 : index
    %65 = arith.cmpi sge, %60, %64 : index
    %66 = arith.ori %63, %arg2 : i1
    %67 = arith.andi %66, %65 : i1
    "scf.forall.in_parallel"() ({
    ^bb0:
    }) : () -> ()
  }) : (index, tensor<4xi32>) -> tensor<4xi32>
  %68 = memref.load %25[%c0_7] : memref<1xi64>
  memref.store %68, %arg4[%c0_7] : memref<1xi64>
  %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
  %69 = arith.addi %c9223372036854775807_i64, %68 : i64
  %true_14 = arith.constant true
  %true_15 = arith.constant true
  %70 = memref.alloc() : memref<1xi64>
  memref.store %arg3, %70[%c0_7] : memref<1xi64>
  %71 = memref.load %70[%c0_7] : memref<1xi64>
  %72 = arith.index_castui %71 : i64 to index
  %73 = arith.ceildivsi %72, %c2_13 : index
  %74 = arith.addi %57, %73 : index
  %75 = arith.cmpi uge, %69, %c2_i64_6 : i64
  %76 = arith.cmpi sge, %74, %c1_5 : index
  memref.store %arg3, %25[%c0_7] : memref<1xi64>
  %77 = arith.andi %23, %76 : i1
  memref.dealloc %25 : memref<1xi64>
  memref.dealloc %70 : memref<1xi64>
  return %59, %arg2, %77 : tensor<4xi32>, i1, i1
}
