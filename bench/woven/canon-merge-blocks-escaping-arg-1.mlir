func.func private @external2(index)
func.func @ask(%arg0: memref<i32>, %arg1: i32) -> i1 {
  %0 = memref.load %arg0[] : memref<i32>
  %1 = memref.alloc() : memref<i32>
  memref.store %arg1, %1[] : memref<i32>
  memref.store %0, %1[] : memref<i32>
  %true = arith.constant true
  %2 = arith.subi %arg1, %0 : i32
  %3 = arith.addi %0, %2 : i32
  %c1 = arith.constant 1 : index
  %4, %5 = affine.for %arg2 = 0 to min affine_map<()[s0] -> (s0, 4)>()[%c1] iter_args(%arg3 = %2, %arg4 = %1) -> (i32, memref<i32>) {
    func.call @external2(%arg2) : (index) -> ()
    affine.store %3, %arg0[] : memref<i32>
    %c5_i32 = arith.constant 5 : i32
    %c0_i32 = arith.constant 0 : i32
    %6 = memref.alloc() : memref<i32>
    memref.store %c0_i32, %6[] : memref<i32>
    %c9_i32 = arith.constant 9 : i32
    %c8_i32 = arith.constant 8 : i32
    %7 = arith.remsi %c9_i32, %c8_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %8 = arith.subi %arg3, %c1_i32 : i32
    %9 = arith.subi %0, %7 : i32
    %10 = arith.subi %9, %8 : i32
    affine.store %arg3, %arg0[] : memref<i32>
    affine.yield %10, %6 : i32, memref<i32>
  }
  memref.store %4, %arg0[] : memref<i32>
  memref.copy %5, %arg0 : memref<i32> to memref<i32>
  memref.dealloc %1 : memref<i32>
  %11 = memref.alloc() : memref<i32>
  memref.store %3, %11[] : memref<i32>
  %12 = arith.cmpi sge, %3, %2 : i32
  %13 = arith.select %12, %11, %arg0 : memref<i32>
  %14 = memref.load %13[] : memref<i32>
  %c0_i32_0 = arith.constant 0 : i32
  memref.dealloc %11 : memref<i32>
  cf.cond_br %12, ^bb1(%c0_i32_0 : i32), ^bb2(%4, %14 : i32, i32)
^bb1(%15: i32):
  %c1_i32_1 = arith.constant 1 : i32
  %16 = arith.subi %15, %2 : i32
  cf.br ^bb2(%15, %16 : i32, i32)
^bb2(%17: i32, %18: i32):
  %c2_i32 = arith.constant 2 : i32
  %19 = arith.addi %17, %c2_i32 : i32
  %c3_i32 = arith.constant 3 : i32
  %20 = arith.cmpi ult, %19, %c3_i32 : i32
  cf.cond_br %20, ^bb1(%19 : i32), ^bb3
^bb3:
  %c0_i32_2 = arith.constant 0 : i32
  %21 = arith.addi %c0_i32_2, %3 : i32
  %c1_i32_3 = arith.constant 1 : i32
  %22 = arith.muli %18, %c1_i32_3 : i32
  %23 = arith.muli %14, %3 : i32
  %24 = arith.minsi %23, %23 : i32
  %c4_i32 = arith.constant 4 : i32
  %25 = arith.select %12, %22, %c4_i32 : i32
  %26 = arith.cmpi slt, %24, %25 : i32
  %27 = arith.cmpi ugt, %3, %2 : i32
  memref.store %21, %arg0[] : memref<i32>
  cf.cond_br %27, ^bb4, ^bb5
^bb4:
  cf.br ^bb4
^bb5:
  return %26 : i1
}
func.func @route(%arg0: memref<i32>, %arg1: i32, %arg2: i32) -> i32 {
  cf.switch %arg1 : i32, [
    default: ^bb1(%arg1 : i32),
    66: ^bb1(%arg2 : i32)
  ]
^bb1(%0: i32):
  %1 = call @ask(%arg0, %0) : (memref<i32>, i32) -> i1
  %2 = arith.andi %1, %1 : i1
  cf.cond_br %2, ^bb2, ^bb4
^bb2:
  %3 = arith.subi %0, %arg1 : i32
  %4 = arith.addi %arg2, %3 : i32
  %c0_i32 = arith.constant 0 : i32
  %5 = scf.while (%arg3 = %c0_i32) : (i32) -> i32 {
    memref.store %3, %arg0[] : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    %6 = arith.addi %arg3, %c1_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %7 = arith.cmpi ule, %6, %c3_i32 : i32
    scf.condition(%7) %6 : i32
  } do {
  ^bb0(%arg4: i32):
    scf.yield %arg4 : i32
  }
  %c1_i32_0 = arith.constant 1 : i32
  %8 = arith.subi %4, %c1_i32_0 : i32
  %9 = arith.maxui %8, %arg2 : i32
  cf.switch %9 : i32, [
    default: ^bb3(%arg2 : i32),
    77: ^bb3(%arg1 : i32)
  ]
^bb3(%10: i32):
  %11 = call @ask(%arg0, %10) : (memref<i32>, i32) -> i1
  cf.cond_br %11, ^bb2, ^bb4
^bb4:
  return %0 : i32
}
func.func private @external1(i1, memref<i32>)
func.func @main(%arg0: i1, %arg1: memref<i32>) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %c9_i32 = arith.constant 9 : i32
  %0 = memref.alloca() : memref<i32>
  memref.store %c0_i32, %0[] : memref<i32>
  scf.execute_region {
    cf.cond_br %arg0, ^bb1, ^bb2(%0 : memref<i32>)
  ^bb1:
    %c3_i32 = arith.constant 3 : i32
    memref.store %c3_i32, %0[] : memref<i32>
    cf.br ^bb2(%0 : memref<i32>)
  ^bb2(%1: memref<i32>):
    scf.yield
  }
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %2 = arith.remsi %c9_i32, %c7_i32 : i32
  %3 = arith.divsi %2, %c5_i32 : i32
  %4 = scf.if %arg0 -> (i32) {
    %5 = arith.addi %3, %c0_i32 : i32
    %6 = memref.alloc() : memref<i32>
    memref.store %5, %6[] : memref<i32>
    memref.store %3, %6[] : memref<i32>
    %true = arith.constant true
    memref.dealloc %6 : memref<i32>
    scf.yield %5 : i32
  } else {
    scf.yield %3 : i32
  }
  %7 = arith.subi %3, %4 : i32
  %8 = arith.cmpi ule, %2, %7 : i32
  cf.cond_br %8, ^bb1(%arg0 : i1), ^bb2(%arg0 : i1)
^bb1(%9: i1):
  %10 = call @route(%0, %c1_i32, %3) : (memref<i32>, i32, i32) -> i32
  %11 = memref.alloc() : memref<i32>
  memref.store %4, %11[] : memref<i32>
  %true_0 = arith.constant true
  %12 = bufferization.dealloc (%0 : memref<i32>) if (%true_0) retain (%11 : memref<i32>)
  %true_1 = arith.constant true
  %13 = arith.xori %2, %4 : i32
  %14 = arith.maxsi %4, %13 : i32
  memref.store %10, %11[] : memref<i32>
  %c31_i32 = arith.constant 31 : i32
  %15 = arith.shli %10, %c31_i32 : i32
  %16 = arith.addi %15, %14 : i32
  %17 = arith.muli %16, %10 : i32
  %18 = bufferization.dealloc (%arg1, %11 : memref<i32>, memref<i32>) if (%9, %arg0) retain (%arg1 : memref<i32>)
  memref.dealloc %11 : memref<i32>
  call @external1(%12, %0) : (i1, memref<i32>) -> ()
  %true_2 = arith.constant true
  %19 = arith.extui %18 : i1 to i32
  %20 = arith.subi %19, %17 : i32
  return %20 : i32
^bb2(%21: i1):
  %22 = call @route(%0, %c1_i32, %3) : (memref<i32>, i32, i32) -> i32
  %23 = memref.alloc() : memref<i32>
  memref.store %4, %23[] : memref<i32>
  %true_3 = arith.constant true
  %24 = bufferization.dealloc (%0 : memref<i32>) if (%true_3) retain (%23 : memref<i32>)
  memref.dealloc %23 : memref<i32>
  %true_4 = arith.constant true
  %25 = arith.extui %4 : i32 to i64
  %26 = arith.trunci %25 : i64 to i32
  %27 = arith.addi %c0_i32, %26 : i32
  %28 = arith.maxsi %4, %27 : i32
  %c31_i32_5 = arith.constant 31 : i32
  %29 = arith.shli %22, %c31_i32_5 : i32
  %30 = arith.addi %29, %28 : i32
  %31 = arith.muli %30, %22 : i32
  call @external1(%24, %0) : (i1, memref<i32>) -> ()
  return %31 : i32
}
