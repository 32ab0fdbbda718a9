func.func private @external1(index)
func.func @ask(%arg0: memref<i32>, %arg1: i32) -> (i1, index) {
  %0 = memref.load %arg0[] : memref<i32>
  %c7_i32 = arith.constant 7 : i32
  %1 = arith.muli %0, %arg1 : i32
  affine.store %1, %arg0[] : memref<i32>
  %c1_i32 = arith.constant 1 : i32
  %2 = arith.ori %0, %c1_i32 : i32
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c2 = arith.constant 2 : index
  %3 = scf.for %arg2 = %c0 to %c4 step %c2 iter_args(%arg3 = %c4) -> (index) {
    %4 = arith.remsi %0, %2 : i32
    %5 = arith.muli %2, %0 : i32
    %c3 = arith.constant 3 : index
    %6 = arith.andi %arg3, %c3 : index
    %7 = arith.shrui %arg2, %6 : index
    memref.store %5, %arg0[] : memref<i32>
    scf.yield %7 : index
  }
  %c0_i64 = arith.constant 0 : i64
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %8 = memref.alloc() : memref<2x1xi64>
  memref.store %c0_i64, %8[%c0_0, %c0_0] : memref<2x1xi64>
  memref.store %c0_i64, %8[%c1, %c0_0] : memref<2x1xi64>
  %9 = memref.load %8[%c0_0, %c0_0] : memref<2x1xi64>
  %true = arith.constant true
  bufferization.dealloc (%8 : memref<2x1xi64>) if (%true)
  %true_1 = arith.constant true
  %10 = arith.trunci %9 : i64 to i32
  %11 = arith.cmpi uge, %1, %10 : i32
  cf.cond_br %11, ^bb1, ^bb2(%3 : index)
^bb1:
  cf.br ^bb2(%3 : index)
^bb2(%12: index):
  %13 = arith.cmpi ne, %10, %c7_i32 : i32
  cf.cond_br %13, ^bb4, ^bb3
^bb3:
  cf.br ^bb7(%arg1 : i32)
^bb4:
  %14 = arith.addi %0, %arg1 : i32
  memref.store %14, %arg0[] : memref<i32>
  %c1_2 = arith.constant 1 : index
  %c0_3 = arith.constant 0 : index
  %c2_4 = arith.constant 2 : index
  %15 = memref.alloca() : memref<i32>
  memref.store %10, %15[] : memref<i32>
  %16 = memref.load %15[] : memref<i32>
  memref.store %16, %arg0[] : memref<i32>
  scf.for %arg4 = %c1_2 to %c0_3 step %c2_4 {
    %c5_i32 = arith.constant 5 : i32
    func.call @external1(%arg4) : (index) -> ()
  }
  %c2_i32 = arith.constant 2 : i32
  cf.cond_br %13, ^bb5, ^bb6(%14 : i32)
^bb5:
  %17 = arith.floordivsi %14, %c2_i32 : i32
  cf.br ^bb6(%17 : i32)
^bb6(%18: i32):
  cf.br ^bb7(%18 : i32)
^bb7(%19: i32):
  %c5_i32_5 = arith.constant 5 : i32
  %20 = arith.cmpi slt, %19, %c5_i32_5 : i32
  return %20, %12 : i1, index
}
func.func private @external2(i32)
func.func @route(%arg0: memref<i32>, %arg1: i32, %arg2: i32) -> (i32, i32) {
  %0 = arith.muli %arg2, %arg1 : i32
  call @external2(%0) : (i32) -> ()
  %c6 = arith.constant 6 : index
  %c2035211415500593576 = arith.constant 2035211415500593576 : index
  %1 = arith.ori %c6, %c2035211415500593576 : index
  %c2_i32 = arith.constant 2 : i32
  memref.store %arg1, %arg0[] : memref<i32>
  %2 = arith.floordivsi %arg2, %c2_i32 : i32
  cf.switch %arg1 : i32, [
    default: ^bb1(%arg1 : i32),
    66: ^bb1(%2 : i32)
  ]
^bb1(%3: i32):
  %4 = arith.muli %3, %3 : i32
  %5, %6 = call @ask(%arg0, %3) : (memref<i32>, i32) -> (i1, index)
  %c0_i32 = arith.constant 0 : i32
  %7 = arith.maxsi %4, %c0_i32 : i32
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c3 = arith.constant 3 : index
  %8 = scf.for %arg3 = %c2 to %c4 step %c3 iter_args(%arg4 = %2) -> (i32) {
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %9 = memref.alloc() : memref<2x1xi64>
    memref.store %c0_i64, %9[%c0, %c0] : memref<2x1xi64>
    memref.store %c0_i64, %9[%c1, %c0] : memref<2x1xi64>
    memref.store %c1_i64, %9[%c1, %c0] : memref<2x1xi64>
    memref.dealloc %9 : memref<2x1xi64>
    %c1_i32 = arith.constant 1 : i32
    %10 = arith.ori %arg4, %c1_i32 : i32
    %11 = arith.ceildivui %arg4, %10 : i32
    %12 = arith.addi %7, %c1_i32 : i32
    %13 = arith.ori %12, %c1_i32 : i32
    %14 = arith.minsi %arg2, %11 : i32
    %15 = arith.ceildivui %14, %13 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %16 = arith.muli %15, %c0_i32_0 : i32
    %17 = arith.andi %10, %16 : i32
    scf.yield %17 : i32
  }
  %18 = arith.muli %8, %3 : i32
  cf.cond_br %5, ^bb2(%2 : i32), ^bb4
^bb2(%19: i32):
  %20 = arith.index_castui %1 : index to i32
  %21 = arith.xori %arg1, %20 : i32
  %22 = arith.addi %0, %21 : i32
  cf.switch %arg2 : i32, [
    default: ^bb3(%arg2 : i32),
    77: ^bb3(%22 : i32)
  ]
^bb3(%23: i32):
  %24, %25 = call @ask(%arg0, %23) : (memref<i32>, i32) -> (i1, index)
  %26 = arith.subi %19, %8 : i32
  %27 = arith.muli %26, %19 : i32
  %28 = arith.index_cast %25 : index to i32
  %29 = arith.subi %28, %27 : i32
  cf.cond_br %24, ^bb2(%29 : i32), ^bb4
^bb4:
  return %3, %18 : i32, i32
}
func.func @main(%arg0: memref<i32>, %arg1: i32, %arg2: i64) -> i32 {
  %c0 = arith.constant 0 : index
  %0, %1 = call @route(%arg0, %arg1, %arg1) : (memref<i32>, i32, i32) -> (i32, i32)
  %c1 = arith.constant 1 : index
  scf.for %arg3 = %c0 to %c0 step %c1 {
    %2 = arith.subi %arg1, %arg1 : i32
    memref.store %2, %arg0[] : memref<i32>
  }
  %c0_i32 = arith.constant 0 : i32
  %c9_i32 = arith.constant 9 : i32
  %3 = arith.cmpi sge, %0, %c9_i32 : i32
  cf.cond_br %3, ^bb1, ^bb2
^bb1:
  cf.br ^bb2
^bb2:
  %c1_i32 = arith.constant 1 : i32
  %c9_i32_0 = arith.constant 9 : i32
  %4 = arith.andi %arg1, %0 : i32
  memref.store %4, %arg0[] : memref<i32>
  %5 = memref.alloca() : memref<i32>
  memref.store %c0_i32, %5[] : memref<i32>
  %c-2_i32 = arith.constant -2 : i32
  memref.store %c-2_i32, %arg0[] : memref<i32>
  memref.store %arg1, %5[] : memref<i32>
  %c0_1 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  %6 = memref.alloca() : memref<2x1xi64>
  memref.store %arg2, %6[%c0_1, %c0_1] : memref<2x1xi64>
  memref.store %arg2, %6[%c1_2, %c0_1] : memref<2x1xi64>
  memref.store %arg2, %6[%c1_2, %c0_1] : memref<2x1xi64>
  %7 = arith.maxsi %c1_i32, %arg1 : i32
  %8 = arith.xori %1, %7 : i32
  %9 = arith.addi %arg1, %1 : i32
  %c8_i32 = arith.constant 8 : i32
  %10 = arith.floordivsi %9, %c8_i32 : i32
  %11 = arith.ori %10, %8 : i32
  %12 = arith.ceildivsi %c9_i32_0, %11 : i32
  %13 = arith.maxsi %12, %0 : i32
  %14, %15 = call @route(%5, %c1_i32, %13) : (memref<i32>, i32, i32) -> (i32, i32)
  %16 = arith.ori %7, %c1_i32 : i32
  %17 = arith.remsi %14, %16 : i32
  return %17 : i32
}
