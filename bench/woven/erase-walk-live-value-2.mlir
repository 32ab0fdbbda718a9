func.func private @external1(i64) -> (index, i1)
func.func private @external2(i64) -> i8
func.func private @external3(i64)
func.func @later(%arg0: i32, %arg1: i1, %arg2: memref<i64>, %arg3: i64, %arg4: index) -> (i32, i1, i64) {
  %0 = arith.addi %arg0, %arg0 : i32
  %1 = arith.ori %arg1, %arg1 : i1
  %2 = arith.ori %arg1, %1 : i1
  %3 = arith.andi %2, %1 : i1
  cf.cond_br %3, ^bb1, ^bb10
^bb1:
  cf.cond_br %3, ^bb2, ^bb8
^bb2:
  %4 = memref.alloc() : memref<i32>
  memref.store %0, %4[] : memref<i32>
  cf.br ^bb3(%4 : memref<i32>)
^bb3(%5: memref<i32>):
  %6 = memref.alloc() : memref<i32>
  memref.store %arg0, %6[] : memref<i32>
  %7 = arith.extsi %0 : i32 to i64
  %8 = memref.alloc() : memref<i64>
  memref.store %7, %8[] : memref<i64>
  %9 = memref.alloc() : memref<i64>
  memref.store %7, %9[] : memref<i64>
  %true = arith.constant true
  %10 = arith.index_castui %0 : i32 to index
  %11 = arith.addi %10, %10 : index
  %12 = scf.index_switch %11 -> i64
  case 1 {
    scf.yield %arg3 : i64
  }
  default {
    %13 = arith.subi %7, %7 : i64
    scf.yield %13 : i64
  }
  %14 = memref.load %9[] : memref<i64>
  %15 = bufferization.dealloc (%6, %8 : memref<i32>, memref<i64>) if (%true, %arg1) retain (%8 : memref<i64>)
  %16 = arith.ori %arg1, %arg1 : i1
  memref.store %0, %6[] : memref<i32>
  memref.dealloc %6 : memref<i32>
  %true_0 = arith.constant true
  %true_1 = arith.constant true
  %true_2 = arith.constant true
  %c0_i64 = arith.constant 0 : i64
  %17 = arith.addi %14, %14 : i64
  %18 = arith.maxsi %14, %arg3 : i64
  %19 = affine.for %arg5 = 0 to 2 step 2 iter_args(%arg6 = %1) -> (i1) {
    %20 = arith.index_cast %arg5 : index to i64
    %21 = arith.addi %18, %20 : i64
    %22 = arith.cmpi ult, %21, %c0_i64 : i64
    %23 = func.call @external2(%7) : (i64) -> i8
    %24 = arith.cmpi sge, %12, %21 : i64
    %c1_i64 = arith.constant 1 : i64
    %25, %26 = func.call @external1(%c1_i64) : (i64) -> (index, i1)
    %27 = arith.xori %24, %26 : i1
    %c1 = arith.constant 1 : index
    %28 = arith.index_castui %23 : i8 to index
    %29 = arith.ceildivsi %c1, %c1 : index
    %30 = arith.minsi %28, %29 : index
    %31 = arith.cmpi eq, %25, %30 : index
    affine.yield %31 : i1
  }
  %32 = arith.andi %19, %15 : i1
  memref.dealloc %9 : memref<i64>
  cf.br ^bb4(%c0_i64 : i64)
^bb4(%33: i64):
  cf.switch %33 : i64, [
    default: ^bb7,
    0: ^bb5
  ]
^bb5:
  %c0_i32 = arith.constant 0 : i32
  %34 = arith.cmpi sgt, %0, %c0_i32 : i32
  %35 = arith.andi %arg1, %34 : i1
  scf.if %35 {
    %true_3 = arith.constant true
    %c1_i64_4 = arith.constant 1 : i64
    %36 = arith.ceildivui %18, %c1_i64_4 : i64
    func.call @external3(%36) : (i64) -> ()
  }
  %37 = arith.ori %true_2, %34 : i1
  %38 = arith.cmpi sgt, %7, %33 : i64
  %c1_i64_5 = arith.constant 1 : i64
  %39 = arith.extsi %37 : i1 to i64
  %c2_i64 = arith.constant 2 : i64
  %40 = arith.shrui %39, %c2_i64 : i64
  %41 = arith.select %38, %c1_i64_5, %40 : i64
  cf.cond_br %38, ^bb4(%41 : i64), ^bb6(%8 : memref<i64>)
^bb6(%42: memref<i64>):
  %true_6 = arith.constant true
  bufferization.dealloc (%4 : memref<i32>) if (%true_6)
  cf.br ^bb20(%42 : memref<i64>)
^bb7:
  %true_7 = arith.constant true
  memref.dealloc %4 : memref<i32>
  memref.dealloc %8 : memref<i64>
  return %0, %32, %17 : i32, i1, i64
^bb8:
  %43 = memref.alloc() : memref<i64>
  memref.store %arg3, %43[] : memref<i64>
  cf.switch %0 : i32, [
    default: ^bb9(%arg2 : memref<i64>),
    0: ^bb17(%43 : memref<i64>),
    2: ^bb21(%43 : memref<i64>),
    3: ^bb17(%43 : memref<i64>)
  ]
^bb9(%44: memref<i64>):
  memref.dealloc %43 : memref<i64>
  cf.br ^bb21(%44 : memref<i64>)
^bb10:
  %45 = memref.alloc() : memref<i64>
  memref.store %arg3, %45[] : memref<i64>
  cf.switch %0 : i32, [
    default: ^bb16(%arg2 : memref<i64>),
    0: ^bb12(%arg2 : memref<i64>),
    2: ^bb21(%45 : memref<i64>),
    3: ^bb17(%45 : memref<i64>),
    1: ^bb11(%arg3 : i64)
  ]
^bb11(%46: i64):
  memref.dealloc %45 : memref<i64>
  cf.br ^bb18(%46 : i64)
^bb12(%47: memref<i64>):
  %c0_i64_8 = arith.constant 0 : i64
  %48 = scf.index_switch %arg4 -> memref<i64>
  default {
    memref.store %arg3, %45[] : memref<i64>
    %49 = memref.alloc() : memref<i64>
    memref.store %arg3, %49[] : memref<i64>
    scf.yield %49 : memref<i64>
  }
  %50 = memref.load %48[] : memref<i64>
  cf.br ^bb13(%c0_i64_8, %0 : i64, i32)
^bb13(%51: i64, %52: i32):
  %53 = arith.muli %arg3, %51 : i64
  %c2_i64_9 = arith.constant 2 : i64
  %54 = arith.addi %51, %c2_i64_9 : i64
  %c3_i64 = arith.constant 3 : i64
  %c7_i64 = arith.constant 7 : i64
  %55, %56, %57 = affine.for %arg7 = 0 to 2 step 3 iter_args(%arg8 = %c0_i64_8, %arg9 = %c7_i64, %arg10 = %2) -> (i64, i64, i1) {
    %58 = arith.cmpi ult, %54, %c3_i64 : i64
    %59 = arith.extsi %52 : i32 to i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c1_i64_10 = arith.constant 1 : i64
    %60 = arith.ori %c9223372036854775807_i64, %c1_i64_10 : i64
    %61 = arith.ceildivsi %arg8, %60 : i64
    affine.store %arg8, %arg2[] : memref<i64>
    affine.yield %61, %59, %58 : i64, i64, i1
  }
  memref.store %55, %arg2[] : memref<i64>
  %62 = arith.ori %56, %53 : i64
  %63 = arith.trunci %62 : i64 to i32
  %64 = arith.addi %52, %52 : i32
  %65 = arith.trunci %50 : i64 to i32
  %66 = arith.maxsi %65, %63 : i32
  %67 = arith.maxui %66, %64 : i32
  cf.br ^bb14(%51 : i64)
^bb14(%68: i64):
  %69 = arith.trunci %68 : i64 to i32
  cf.cond_br %57, ^bb13(%54, %69 : i64, i32), ^bb15
^bb15:
  memref.dealloc %45 : memref<i64>
  cf.br ^bb17(%47 : memref<i64>)
^bb16(%70: memref<i64>):
  memref.dealloc %45 : memref<i64>
  cf.br ^bb21(%70 : memref<i64>)
^bb17(%71: memref<i64>):
  %72 = arith.xori %arg1, %arg1 : i1
  %73 = arith.xori %72, %arg1 : i1
  %c0_i64_11 = arith.constant 0 : i64
  %c4_i64 = arith.constant 4 : i64
  cf.cond_br %3, ^bb18(%c0_i64_11 : i64), ^bb19(%c4_i64, %71 : i64, memref<i64>)
^bb18(%74: i64):
  %75 = arith.subi %arg3, %74 : i64
  memref.store %75, %arg2[] : memref<i64>
  cf.br ^bb19(%74, %arg2 : i64, memref<i64>)
^bb19(%76: i64, %77: memref<i64>):
  %c2_i64_12 = arith.constant 2 : i64
  %78 = arith.addi %76, %c2_i64_12 : i64
  %79 = arith.cmpi slt, %78, %c2_i64_12 : i64
  cf.cond_br %79, ^bb18(%78 : i64), ^bb20(%77 : memref<i64>)
^bb20(%80: memref<i64>):
  cf.br ^bb21(%80 : memref<i64>)
^bb21(%81: memref<i64>):
  %c1_i64_13 = arith.constant 1 : i64
  %82 = arith.maxsi %0, %0 : i32
  %83 = arith.maxui %arg3, %arg3 : i64
  %84 = arith.subi %83, %arg3 : i64
  %85 = arith.addi %84, %arg3 : i64
  %86 = arith.subi %arg3, %85 : i64
  %87 = arith.select %3, %arg2, %arg2 : memref<i64>
  memref.store %86, %87[] : memref<i64>
  memref.store %84, %arg2[] : memref<i64>
  cf.br ^bb22(%1 : i1)
^bb22(%88: i1):
  %89 = arith.extsi %88 : i1 to i64
  return %82, %1, %89 : i32, i1, i64
}
