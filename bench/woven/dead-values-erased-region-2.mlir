func.func private @external1(i32)
func.func private @external2(index)
func.func private @external3(i1)
llvm.func @twice(%arg0: i32, %arg1: i1, %arg2: i1, %arg3: i1) {
  %c6_i32 = arith.constant 6 : i32
  %0 = arith.addi %c6_i32, %arg0 : i32
  llvm.cond_br %arg2, ^bb1(%arg0 : i32), ^bb1(%0 : i32)
^bb1(%1: i32):
  %c1_i32 = arith.constant 1 : i32
  %2 = arith.minui %0, %arg0 : i32
  %3 = arith.divsi %2, %c1_i32 : i32
  omp.wsloop {
    omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
      %c-3_i32 = arith.constant -3 : i32
      %4 = arith.divui %arg0, %c-3_i32 : i32
      %5 = arith.addi %arg0, %1 : i32
      %6 = arith.cmpi ne, %1, %5 : i32
      %7 = arith.andi %6, %arg1 : i1
      %8 = arith.cmpi ugt, %arg4, %arg0 : i32
      %c0_i32 = arith.constant 0 : i32
      cf.switch %c0_i32 : i32, [
        default: ^bb1,
        0: ^bb2(%arg4 : i32)
      ]
    ^bb1:
      %c7 = arith.constant 7 : index
      %9 = scf.index_switch %c7 -> i32
      default {
        %10 = arith.minsi %1, %arg0 : i32
        scf.yield %10 : i32
      }
      %11 = arith.extui %6 : i1 to i32
      %12 = arith.xori %arg0, %11 : i32
      %13 = arith.minui %9, %12 : i32
      %14 = arith.cmpi eq, %3, %9 : i32
      %false = arith.constant false
      %15 = arith.cmpi slt, %5, %c6_i32 : i32
      %16 = arith.andi %15, %7 : i1
      llvm.cond_br %16, ^bb2(%13 : i32), ^bb2(%11 : i32)
    ^bb2(%17: i32):
      omp.yield
    }
  }
  %18 = memref.alloca() : memref<i32>
  memref.store %arg0, %18[] : memref<i32>
  cf.switch %1 : i32, [
    default: ^bb2(%18 : memref<i32>),
    0: ^bb2(%18 : memref<i32>)
  ]
^bb2(%19: memref<i32>):
  %20 = arith.cmpi ult, %arg0, %1 : i32
  %21 = memref.alloca() : memref<i32>
  memref.store %arg0, %21[] : memref<i32>
  memref.store %0, %21[] : memref<i32>
  %c0_i32_0 = arith.constant 0 : i32
  %c-3_i32_1 = arith.constant -3 : i32
  %22 = arith.cmpi sgt, %3, %1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %23 = arith.remui %c1, %c2 : index
  memref.store %3, %19[] : memref<i32>
  %24 = memref.alloc() : memref<2xi32>
  memref.store %3, %24[%c0] : memref<2xi32>
  memref.store %3, %24[%c1] : memref<2xi32>
  memref.store %1, %24[%23] : memref<2xi32>
  %true = arith.constant true
  %true_2 = arith.constant true
  %25 = arith.cmpi eq, %1, %c6_i32 : i32
  cf.cond_br %25, ^bb3, ^bb18(%24 : memref<2xi32>)
^bb3:
  %c8_i32 = arith.constant 8 : i32
  %26 = memref.alloca() : memref<i32>
  memref.store %arg0, %26[] : memref<i32>
  cf.cond_br %arg1, ^bb4, ^bb6(%21 : memref<i32>)
^bb4:
  cf.cond_br %22, ^bb9(%0, %c8_i32 : i32, i32), ^bb5(%26 : memref<i32>)
^bb5(%27: memref<i32>):
  cf.switch %3 : i32, [
    default: ^bb13,
    0: ^bb7
  ]
^bb6(%28: memref<i32>):
  cf.switch %3 : i32, [
    default: ^bb13,
    0: ^bb7
  ]
^bb7:
  llvm.cond_br %20, ^bb8(%c0_i32_0, %arg0 : i32, i32), ^bb9(%arg0, %1 : i32, i32)
^bb8(%29: i32, %30: i32):
  %c-1_i32 = arith.constant -1 : i32
  %31 = arith.muli %c-1_i32, %29 : i32
  func.call @external1(%30) : (i32) -> ()
  %32 = memref.alloca() : memref<1xi32>
  memref.store %29, %32[%c0] : memref<1xi32>
  %true_3 = arith.constant true
  %33 = bufferization.dealloc (%21, %18 : memref<i32>, memref<i32>) if (%22, %true_3) retain (%21 : memref<i32>)
  func.call @external3(%33) : (i1) -> ()
  %34 = arith.select %arg3, %29, %3 : i32
  llvm.br ^bb9(%34, %30 : i32, i32)
^bb9(%35: i32, %36: i32):
  %c1_i32_4 = arith.constant 1 : i32
  %37 = arith.addi %35, %c1_i32_4 : i32
  %c7_i32 = arith.constant 7 : i32
  %38 = arith.xori %36, %c7_i32 : i32
  llvm.br ^bb10(%c0_i32_0, %3 : i32, i32)
^bb10(%39: i32, %40: i32):
  cf.switch %39 : i32, [
    default: ^bb12,
    0: ^bb11
  ]
^bb11:
  %41 = arith.ori %1, %c7_i32 : i32
  %42 = arith.select %22, %c1_i32_4, %c1_i32_4 : i32
  llvm.br ^bb10(%42, %41 : i32, i32)
^bb12:
  llvm.cond_br %arg1, ^bb15, ^bb13
^bb13:
  %43 = arith.subi %3, %c1_i32 : i32
  func.call @external1(%43) : (i32) -> ()
  %44 = arith.xori %arg1, %20 : i1
  llvm.cond_br %20, ^bb14(%44 : i1), ^bb14(%arg1 : i1)
^bb14(%45: i1):
  %c-2_i32 = arith.constant -2 : i32
  %46 = arith.extui %45 : i1 to i32
  %47 = arith.cmpi ule, %46, %c1_i32 : i32
  %48 = arith.extsi %47 : i1 to i32
  llvm.br ^bb16(%0, %c0_i32_0, %c8_i32, %48 : i32, i32, i32, i32)
^bb15:
  %49 = arith.addi %23, %23 : index
  affine.for %arg5 = 0 to 5 step 3 {
    func.call @external2(%49) : (index) -> ()
    %c3 = arith.constant 3 : index
  }
  func.call @external1(%38) : (i32) -> ()
  llvm.br ^bb16(%37, %40, %36, %39 : i32, i32, i32, i32)
^bb16(%50: i32, %51: i32, %52: i32, %53: i32):
  %c3_5 = arith.constant 3 : index
  %54, %55 = scf.index_switch %c3_5 -> memref<i32>, i1
  case 1 {
    %c4_i32 = arith.constant 4 : i32
    %59 = arith.divsi %2, %c4_i32 : i32
    func.call @external1(%59) : (i32) -> ()
    scf.yield %21, %20 : memref<i32>, i1
  }
  case 3 {
    scf.yield %21, %20 : memref<i32>, i1
  }
  default {
    %56 = scf.if %22 -> (i1) {
      %57 = arith.cmpi ult, %50, %51 : i32
      scf.yield %57 : i1
    } else {
      scf.yield %20 : i1
    }
    %58 = arith.andi %56, %20 : i1
    scf.yield %21, %58 : memref<i32>, i1
  }
  %60, %61, %62 = scf.index_switch %c3_5 -> memref<i32>, i1, i32
  case 1 {
    scf.yield %21, %20, %c1_i32 : memref<i32>, i1, i32
  }
  case 3 {
    %c-2_i32_7 = arith.constant -2 : i32
    %71 = arith.subi %53, %c-2_i32_7 : i32
    scf.yield %21, %20, %71 : memref<i32>, i1, i32
  }
  default {
    %63 = scf.if %22 -> (i1) {
      %64 = arith.cmpi ult, %50, %51 : i32
      scf.yield %64 : i1
    } else {
      %65 = memref.alloc() : memref<2xi32>
      memref.store %51, %65[%c0] : memref<2xi32>
      memref.store %51, %65[%c1] : memref<2xi32>
      %66 = arith.remui %23, %c2 : index
      %67 = affine.load %65[0] : memref<2xi32>
      %true_6 = arith.constant true
      %68 = arith.cmpi ule, %67, %50 : i32
      %69 = arith.xori %68, %20 : i1
      memref.dealloc %65 : memref<2xi32>
      scf.yield %69 : i1
    }
    %70 = arith.xori %63, %63 : i1
    scf.yield %21, %70, %51 : memref<i32>, i1, i32
  }
  %72 = arith.subi %50, %52 : i32
  %73 = affine.load %60[] : memref<i32>
  %74 = arith.xori %72, %73 : i32
  %75 = arith.extui %61 : i1 to i32
  %76 = arith.subi %75, %50 : i32
  llvm.cond_br %55, ^bb8(%76, %74 : i32, i32), ^bb17
^bb17:
  memref.dealloc %24 : memref<2xi32>
  llvm.return
^bb18(%77: memref<2xi32>):
  %78 = memref.alloc() : memref<1xi32>
  memref.store %3, %78[%c0] : memref<1xi32>
  affine.store %3, %78[0] : memref<1xi32>
  memref.dealloc %78 : memref<1xi32>
  memref.dealloc %24 : memref<2xi32>
  llvm.return
}
