func.func private @external1(i64)
func.func @f1(%arg0: i64, %arg1: i64) attributes {mustprogress} {
  call @external1(%arg1) : (i64) -> ()
  return
}
func.func private @external2(index)
func.func private @f3(%arg0: i64, %arg1: memref<2xi32>) -> (i64, memref<2xi32>) {
  return %arg0, %arg1 : i64, memref<2xi32>
}
func.func @f2(%arg0: i1, %arg1: i32) -> (i1, i64) attributes {mustprogress} {
  %0 = arith.extui %arg1 : i32 to i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %1 = memref.alloc() : memref<2xi32>
  memref.store %arg1, %1[%c0] : memref<2xi32>
  memref.store %arg1, %1[%c1] : memref<2xi32>
  %2, %3 = call @f3(%0, %1) : (i64, memref<2xi32>) -> (i64, memref<2xi32>)
  %4 = memref.load %3[%c1] : memref<2xi32>
  call @external3(%4) : (i32) -> ()
  return %arg0, %2 : i1, i64
}
func.func private @external3(i32)
func.func @pick(%arg0: i1, %arg1: i64, %arg2: index, %arg3: i32) -> (memref<2xi32>, i64, memref<2xi32>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  scf.for %arg4 = %c1 to %c2 step %c1 {
    %0 = arith.subi %arg4, %arg2 : index
    %1 = arith.addi %0, %arg2 : index
    %c-2 = arith.constant -2 : index
    %2 = arith.subi %c-2, %1 : index
    %3 = arith.andi %2, %c3 : index
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %4 = memref.alloca() : memref<2xi32>
    memref.store %arg3, %4[%c0] : memref<2xi32>
    memref.store %arg3, %4[%c1] : memref<2xi32>
    affine.store %arg3, %4[0] : memref<2xi32>
  }
  %c3_i32 = arith.constant 3 : i32
  %c0_1 = arith.constant 0 : index
  %5 = memref.alloc() : memref<2xi32>
  memref.store %c3_i32, %5[%c0_1] : memref<2xi32>
  memref.store %c3_i32, %5[%c1] : memref<2xi32>
  %6 = arith.andi %arg2, %c3 : index
  %7 = scf.for %arg5 = %c1 to %6 step %c2 iter_args(%arg6 = %5) -> (memref<2xi32>) {
    %c4611686018427387904_i64 = arith.constant 4611686018427387904 : i64
    %8 = arith.addi %c4611686018427387904_i64, %arg1 : i64
    %9 = arith.subi %arg1, %8 : i64
    %10 = arith.index_castui %arg5 : index to i32
    %11 = arith.index_cast %10 : i32 to index
    func.call @external2(%11) : (index) -> ()
    %12 = arith.remui %arg5, %c2 : index
    memref.store %arg3, %arg6[%12] : memref<2xi32>
    %13 = arith.maxui %9, %9 : i64
    func.call @external1(%13) : (i64) -> ()
    %14 = memref.alloc() : memref<2xi32>
    memref.store %10, %14[%c0_1] : memref<2xi32>
    memref.store %10, %14[%c1] : memref<2xi32>
    %15 = memref.load %14[%c1] : memref<2xi32>
    func.call @external3(%15) : (i32) -> ()
    %c-1_i32 = arith.constant -1 : i32
    %16 = memref.alloca() : memref<2xi32>
    memref.store %c-1_i32, %16[%c0_1] : memref<2xi32>
    memref.store %c-1_i32, %16[%c1] : memref<2xi32>
    %c-1 = arith.constant -1 : index
    %17 = arith.remui %c-1, %c2 : index
    %18 = memref.load %16[%17] : memref<2xi32>
    func.call @external3(%18) : (i32) -> ()
    scf.yield %arg6 : memref<2xi32>
  }
  %19 = memref.alloc() : memref<2xi32>
  %false = arith.constant false
  %20 = arith.xori %arg0, %false : i1
  %21 = arith.andi %20, %arg0 : i1
  %22 = arith.ori %arg0, %21 : i1
  %23 = arith.ori %22, %21 : i1
  call @f1(%arg1, %arg1) : (i64, i64) -> ()
  %true = arith.constant true
  %24 = arith.ori %arg0, %true : i1
  %25 = arith.ori %24, %21 : i1
  %26 = arith.ori %22, %25 : i1
  %27, %28 = call @f2(%26, %arg3) : (i1, i32) -> (i1, i64)
  %c-1_i64 = arith.constant -1 : i64
  %29 = arith.ori %c-1_i64, %arg1 : i64
  %c1_i32 = arith.constant 1 : i32
  %c2_i64 = arith.constant 2 : i64
  %30 = arith.divsi %arg1, %c2_i64 : i64
  %c0_2 = arith.constant 0 : index
  %31 = arith.extui %27 : i1 to i32
  %32 = arith.ori %31, %c1_i32 : i32
  cf.cond_br %27, ^bb2, ^bb1
^bb1:
  %33 = arith.xori %30, %30 : i64
  %34 = arith.addi %30, %33 : i64
  %35 = arith.trunci %34 : i64 to i32
  %36 = arith.addi %35, %31 : i32
  cf.br ^bb3(%36 : i32)
^bb2:
  %c63_i64 = arith.constant 63 : i64
  cf.br ^bb3(%32 : i32)
^bb3(%37: i32):
  call @external3(%37) : (i32) -> ()
  %38 = arith.subi %30, %arg1 : i64
  %c63_i64_3 = arith.constant 63 : i64
  %39 = arith.shrui %38, %c63_i64_3 : i64
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %40 = arith.cmpi sle, %arg3, %c-2147483648_i32 : i32
  %41, %42 = scf.if %40 -> (index, i1) {
    memref.store %32, %19[%c0_2] : memref<2xi32>
    %43 = memref.alloc() : memref<2xi32>
    memref.store %32, %43[%c0_2] : memref<2xi32>
    memref.store %32, %43[%c1] : memref<2xi32>
    %44 = arith.xori %23, %23 : i1
    %45 = arith.remui %6, %c2 : index
    %46 = memref.load %43[%45] : memref<2xi32>
    memref.store %31, %43[%c1] : memref<2xi32>
    %47 = memref.load %43[%c1] : memref<2xi32>
    %c255_i32 = arith.constant 255 : i32
    %48 = arith.cmpi ne, %47, %c255_i32 : i32
    %49 = arith.cmpi sle, %28, %38 : i64
    %50 = arith.xori %48, %49 : i1
    %51 = arith.xori %44, %50 : i1
    scf.yield %6, %51 : index, i1
  } else {
    %c255_i32_4 = arith.constant 255 : i32
    %52 = arith.xori %c255_i32_4, %arg3 : i32
    %true_5 = arith.constant true
    scf.yield %6, %true_5 : index, i1
  }
  %c5_i64 = arith.constant 5 : i64
  call @external1(%c5_i64) : (i64) -> ()
  memref.store %32, %5[%c0_2] : memref<2xi32>
  %53 = arith.xori %42, %42 : i1
  %54 = arith.muli %c1, %41 : index
  call @external2(%54) : (index) -> ()
  cf.cond_br %53, ^bb4(%19 : memref<2xi32>), ^bb5(%19 : memref<2xi32>)
^bb4(%55: memref<2xi32>):
  return %55, %39, %7 : memref<2xi32>, i64, memref<2xi32>
^bb5(%56: memref<2xi32>):
  %c63_i64_6 = arith.constant 63 : i64
  %c4_i64 = arith.constant 4 : i64
  %57 = arith.shli %30, %c4_i64 : i64
  %58 = arith.shli %57, %c63_i64_6 : i64
  memref.store %32, %56[%c1] : memref<2xi32>
  %c3_i64 = arith.constant 3 : i64
  %59 = arith.cmpi eq, %58, %c3_i64 : i64
  %60 = arith.trunci %58 : i64 to i32
  %c1_7 = arith.constant 1 : index
  %61 = memref.alloc() : memref<2xi32>
  memref.store %60, %61[%c0_2] : memref<2xi32>
  memref.store %60, %61[%c1_7] : memref<2xi32>
  memref.store %60, %61[%c0_2] : memref<2xi32>
  %62 = arith.xori %59, %27 : i1
  %63 = arith.ori %59, %62 : i1
  %64 = arith.andi %63, %62 : i1
  %65 = arith.extui %64 : i1 to i64
  return %56, %65, %7 : memref<2xi32>, i64, memref<2xi32>
}
