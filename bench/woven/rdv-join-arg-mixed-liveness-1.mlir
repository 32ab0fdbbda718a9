func.func private @f1(%arg0: i64, %arg1: i64) -> i64 attributes {mustprogress} {
  %0 = arith.subi %arg1, %arg1 : i64
  return %0 : i64
}
func.func private @external1(i64)
func.func private @external2(memref<i64>)
func.func private @f2(%arg0: memref<i64>, %arg1: i1, %arg2: i1) -> (i1, i64) {
  %c-2_i64 = arith.constant -2 : i64
  return %arg1, %c-2_i64 : i1, i64
}
func.func @pick(%arg0: i1, %arg1: i64, %arg2: i64, %arg3: i64) -> (i64, i64, i64) {
  %0 = memref.alloca() : memref<i64>
  memref.store %arg1, %0[] : memref<i64>
  memref.store %arg2, %0[] : memref<i64>
  %1 = arith.xori %arg2, %arg1 : i64
  call @external2(%0) : (memref<i64>) -> ()
  %c1_i64 = arith.constant 1 : i64
  %2 = memref.alloc() : memref<i64>
  memref.store %1, %2[] : memref<i64>
  memref.store %c1_i64, %2[] : memref<i64>
  %3 = arith.ori %1, %1 : i64
  %c6143822448353389190_i64 = arith.constant 6143822448353389190 : i64
  %c0_i64 = arith.constant 0 : i64
  cf.cond_br %arg0, ^bb1, ^bb2(%1 : i64)
^bb1:
  %4 = memref.alloc() : memref<i64>
  memref.store %3, %4[] : memref<i64>
  memref.store %c0_i64, %4[] : memref<i64>
  memref.dealloc %4 : memref<i64>
  %true = arith.constant true
  %5 = arith.addi %arg3, %c1_i64 : i64
  call @external1(%5) : (i64) -> ()
  cf.br ^bb2(%1 : i64)
^bb2(%6: i64):
  affine.store %3, %2[] : memref<i64>
  %7 = arith.select %arg0, %arg1, %1 : i64
  %8 = arith.addi %c6143822448353389190_i64, %7 : i64
  %9, %10, %11 = scf.if %arg0 -> (i64, i1, i64) {
    %c-3_i64 = arith.constant -3 : i64
    %false = arith.constant false
    %12, %13 = func.call @f2(%0, %arg0, %false) : (memref<i64>, i1, i1) -> (i1, i64)
    %14 = arith.ceildivui %3, %c-3_i64 : i64
    %15 = arith.ori %arg0, %arg0 : i1
    %16 = arith.ori %arg0, %15 : i1
    func.call @external1(%14) : (i64) -> ()
    %17, %18 = scf.if %arg0 -> (i64, i1) {
      %c0_i64_0 = arith.constant 0 : i64
      %19 = arith.addi %arg2, %c0_i64_0 : i64
      %20 = func.call @f1(%19, %7) : (i64, i64) -> i64
      %21 = arith.ori %arg0, %arg0 : i1
      %22 = arith.extsi %16 : i1 to i64
      %23 = arith.addi %20, %22 : i64
      %24 = arith.cmpi ugt, %6, %23 : i64
      %25 = arith.ori %arg0, %24 : i1
      %26 = arith.xori %25, %21 : i1
      %27 = arith.ori %arg0, %26 : i1
      %28 = memref.alloc() : memref<i64>
      memref.store %arg2, %28[] : memref<i64>
      memref.store %7, %28[] : memref<i64>
      memref.dealloc %28 : memref<i64>
      %true_1 = arith.constant true
      %true_2 = arith.constant true
      %29 = arith.subi %8, %1 : i64
      %30 = arith.ori %22, %23 : i64
      %31 = memref.alloc() : memref<i64>
      memref.store %1, %31[] : memref<i64>
      %32 = arith.xori %24, %arg0 : i1
      %33 = arith.xori %27, %32 : i1
      %34 = arith.cmpi sgt, %30, %19 : i64
      %35 = arith.ori %33, %34 : i1
      %36 = arith.xori %21, %35 : i1
      %37 = memref.load %31[] : memref<i64>
      func.call @external1(%37) : (i64) -> ()
      memref.dealloc %31 : memref<i64>
      scf.yield %20, %36 : i64, i1
    } else {
      %38 = arith.maxsi %6, %c0_i64 : i64
      %39 = arith.muli %3, %38 : i64
      memref.store %39, %0[] : memref<i64>
      scf.yield %1, %arg0 : i64, i1
    }
    %40 = arith.addi %17, %17 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    memref.store %arg3, %2[] : memref<i64>
    %c2_i64 = arith.constant 2 : i64
    %41 = arith.cmpi sgt, %13, %17 : i64
    scf.if %41 {
      %c8_i64 = arith.constant 8 : i64
      %42 = arith.ceildivsi %40, %c8_i64 : i64
      func.call @external1(%42) : (i64) -> ()
    }
    %43, %44 = scf.if %16 -> (i64, i64) {
      %45 = arith.floordivsi %c9223372036854775807_i64, %c2_i64 : i64
      %46 = arith.select %arg0, %45, %7 : i64
      %47 = arith.remsi %40, %c-3_i64 : i64
      scf.yield %46, %47 : i64, i64
    } else {
      %c9_i64 = arith.constant 9 : i64
      scf.yield %6, %c9_i64 : i64, i64
    }
    scf.yield %43, %18, %44 : i64, i1, i64
  } else {
    %48 = arith.xori %7, %3 : i64
    %49 = arith.ori %arg1, %3 : i64
    %50 = arith.subi %49, %7 : i64
    %51 = arith.ceildivui %50, %7 : i64
    memref.store %51, %0[] : memref<i64>
    func.call @external1(%48) : (i64) -> ()
    %52 = arith.ori %arg0, %arg0 : i1
    scf.yield %arg1, %52, %7 : i64, i1, i64
  }
  memref.store %c0_i64, %0[] : memref<i64>
  %true_3 = arith.constant true
  %c4611686018427387904_i64 = arith.constant 4611686018427387904 : i64
  %53 = arith.muli %c4611686018427387904_i64, %8 : i64
  %54 = arith.addi %53, %53 : i64
  call @external1(%54) : (i64) -> ()
  %55 = arith.xori %arg0, %true_3 : i1
  %c-1_i64 = arith.constant -1 : i64
  %56 = arith.cmpi ne, %arg3, %c-1_i64 : i64
  %57 = arith.andi %10, %55 : i1
  %58 = arith.xori %55, %57 : i1
  %59 = arith.andi %58, %56 : i1
  cf.cond_br %59, ^bb4, ^bb3
^bb3:
  %c-8913306629432486922_i64 = arith.constant -8913306629432486922 : i64
  %c3_i64 = arith.constant 3 : i64
  cf.br ^bb5(%c-8913306629432486922_i64, %c3_i64 : i64, i64)
^bb4:
  %60 = arith.xori %9, %11 : i64
  call @external1(%60) : (i64) -> ()
  %61 = memref.alloca() : memref<i64>
  memref.store %1, %61[] : memref<i64>
  memref.store %1, %61[] : memref<i64>
  %c0_i64_4 = arith.constant 0 : i64
  %62 = scf.if %arg0 -> (i64) {
    %c4_i64 = arith.constant 4 : i64
    %63 = memref.alloc() : memref<i64>
    memref.store %9, %63[] : memref<i64>
    memref.store %c4_i64, %63[] : memref<i64>
    %true_5 = arith.constant true
    %true_6 = arith.constant true
    %true_7 = arith.constant true
    memref.dealloc %63 : memref<i64>
    scf.yield %11 : i64
  } else {
    %64 = arith.muli %54, %3 : i64
    scf.yield %64 : i64
  }
  cf.br ^bb5(%c0_i64_4, %arg2 : i64, i64)
^bb5(%65: i64, %66: i64):
  %67 = arith.xori %65, %8 : i64
  %68 = arith.addi %8, %67 : i64
  cf.cond_br %10, ^bb7(%68 : i64), ^bb6
^bb6:
  cf.br ^bb7(%arg1 : i64)
^bb7(%69: i64):
  %70 = arith.subi %11, %c1_i64 : i64
  memref.store %6, %0[] : memref<i64>
  %c63_i64 = arith.constant 63 : i64
  %71 = arith.shli %54, %c63_i64 : i64
  %72 = arith.addi %70, %71 : i64
  %true_8 = arith.constant true
  memref.dealloc %2 : memref<i64>
  return %arg1, %72, %66 : i64, i64, i64
}
