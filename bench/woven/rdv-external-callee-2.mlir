func.func private @emit(i64, memref<?x1xi64>)
func.func private @external1(i1)
func.func private @external2(index)
func.func private @f1(%arg0: memref<?x1xi64>, %arg1: i64) -> (memref<?x1xi64>, memref<?x1xi64>, i1) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.alloca(%c2) : memref<?x1xi64>
  memref.store %arg1, %0[%c0, %c0] : memref<?x1xi64>
  memref.store %arg1, %0[%c1, %c0] : memref<?x1xi64>
  call @emit(%arg1, %0) : (i64, memref<?x1xi64>) -> ()
  %1 = memref.alloca_scope -> (i1) {
    %false = arith.constant false
    %2 = arith.andi %false, %false : i1
    memref.alloca_scope.return %2 : i1
  }
  %c0_0 = arith.constant 0 : index
  scf.index_switch %c0_0
  default {
    %3 = arith.index_cast %arg1 : i64 to index
    %4 = arith.addi %3, %3 : index
    func.call @external2(%4) : (index) -> ()
    scf.yield
  }
  return %arg0, %arg0, %1 : memref<?x1xi64>, memref<?x1xi64>, i1
}
func.func @user(%arg0: i64, %arg1: i1, %arg2: memref<?x1xi64>, %arg3: i1, %arg4: memref<?x?xi64>) -> (i64, memref<?x1xi64>, i64, memref<?x1xi64>) attributes {mustprogress} {
  %c0 = arith.constant 0 : index
  %0 = affine.load %arg2[0, 0] : memref<?x1xi64>
  %c2 = arith.constant 2 : index
  %c0_i64 = arith.constant 0 : i64
  %c1 = arith.constant 1 : index
  %1 = memref.alloca(%c2) : memref<?x1xi64>
  memref.store %0, %1[%c0, %c0] : memref<?x1xi64>
  memref.store %0, %1[%c1, %c0] : memref<?x1xi64>
  %2, %3 = scf.while (%arg5 = %c0_i64) : (i64) -> (i64, i1) {
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %4 = memref.alloc() : memref<2xi64>
    memref.store %arg0, %4[%c0_0] : memref<2xi64>
    memref.store %arg0, %4[%c1_1] : memref<2xi64>
    %5, %6 = bufferization.dealloc (%4, %1 : memref<2xi64>, memref<?x1xi64>) if (%arg1, %arg3) retain (%4, %1 : memref<2xi64>, memref<?x1xi64>)
    %7 = arith.xori %5, %arg3 : i1
    func.call @external1(%7) : (i1) -> ()
    memref.store %arg5, %1[%c0_0, %c0_0] : memref<?x1xi64>
    %c1_i64 = arith.constant 1 : i64
    %c-1_i64 = arith.constant -1 : i64
    %8 = arith.cmpi ult, %c1_i64, %c1_i64 : i64
    %9 = arith.extui %8 : i1 to i64
    %10 = arith.cmpi ule, %c-1_i64, %9 : i64
    %11 = arith.xori %10, %7 : i1
    %12 = arith.extsi %11 : i1 to i64
    %13 = arith.xori %12, %12 : i64
    %14, %15, %16 = func.call @f1(%arg2, %13) : (memref<?x1xi64>, i64) -> (memref<?x1xi64>, memref<?x1xi64>, i1)
    %17 = memref.load %15[%c0_0, %c0_0] : memref<?x1xi64>
    %18 = arith.addi %arg5, %c1_i64 : i64
    %19 = arith.extui %16 : i1 to i64
    %20 = arith.xori %19, %arg0 : i64
    %21 = arith.cmpi eq, %20, %17 : i64
    %22 = arith.extui %6 : i1 to i64
    %23 = arith.muli %22, %18 : i64
    %24 = arith.cmpi ult, %23, %c1_i64 : i64
    func.call @emit(%17, %14) : (i64, memref<?x1xi64>) -> ()
    %25 = memref.load %1[%c0_0, %c0_0] : memref<?x1xi64>
    memref.dealloc %4 : memref<2xi64>
    scf.condition(%24) %18, %21 : i64, i1
  } do {
  ^bb0(%arg6: i64, %arg7: i1):
    %c1_i64_2 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %26 = memref.alloca(%c2, %c2) : memref<?x?xi64>
    memref.store %arg0, %26[%c0, %c0] : memref<?x?xi64>
    memref.store %arg0, %26[%c1, %c0] : memref<?x?xi64>
    memref.store %arg0, %26[%c0, %c1] : memref<?x?xi64>
    memref.store %arg0, %26[%c1, %c1] : memref<?x?xi64>
    memref.store %arg6, %26[%c0, %c0] : memref<?x?xi64>
    %27 = arith.maxsi %c3_i64, %arg0 : i64
    %28 = arith.minui %27, %arg0 : i64
    %29 = arith.andi %c1_i64_2, %28 : i64
    %30 = arith.shrui %arg6, %29 : i64
    scf.yield %30 : i64
  }
  %31 = memref.alloc(%c2, %c2) : memref<?x?xi64>
  memref.store %0, %31[%c0, %c0] : memref<?x?xi64>
  memref.store %0, %31[%c1, %c0] : memref<?x?xi64>
  memref.store %0, %31[%c0, %c1] : memref<?x?xi64>
  memref.store %0, %31[%c1, %c1] : memref<?x?xi64>
  %32 = memref.cast %31 : memref<?x?xi64> to memref<?x1xi64>
  affine.store %0, %arg2[0, 0] : memref<?x1xi64>
  %c1_3 = arith.constant 1 : index
  %33 = memref.alloc(%c2) : memref<?x1xi64>
  memref.store %arg0, %33[%c0, %c0] : memref<?x1xi64>
  memref.store %arg0, %33[%c1_3, %c0] : memref<?x1xi64>
  %false = arith.constant false
  %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
  affine.store %c9223372036854775807_i64, %1[0, 0] : memref<?x1xi64>
  %34, %35 = bufferization.dealloc (%33, %33 : memref<?x1xi64>, memref<?x1xi64>) if (%arg1, %false) retain (%33, %33 : memref<?x1xi64>, memref<?x1xi64>)
  %36, %37, %38, %39 = scf.if %arg3 -> (i1, i64, i64, memref<?x?xi64>) {
    %40 = arith.andi %35, %34 : i1
    func.call @external1(%40) : (i1) -> ()
    func.call @external1(%34) : (i1) -> ()
    %41 = arith.andi %false, %34 : i1
    %42 = arith.xori %41, %34 : i1
    %c9_i64 = arith.constant 9 : i64
    %c63_i64 = arith.constant 63 : i64
    %43 = arith.shli %0, %c63_i64 : i64
    %44 = arith.xori %43, %c9_i64 : i64
    %c-3_i64 = arith.constant -3 : i64
    %45 = arith.floordivsi %44, %c-3_i64 : i64
    %46 = arith.xori %45, %0 : i64
    %c-7237298025759591984_i64 = arith.constant -7237298025759591984 : i64
    %c1_i64_4 = arith.constant 1 : i64
    %47 = arith.andi %c1_i64_4, %44 : i64
    memref.store %47, %1[%c0, %c0] : memref<?x1xi64>
    %48 = memref.cast %arg2 : memref<?x1xi64> to memref<?x?xi64>
    %49 = memref.cast %32 : memref<?x1xi64> to memref<?x?xi64>
    %50 = memref.cast %49 : memref<?x?xi64> to memref<?x1xi64>
    %c8 = arith.constant 8 : index
    %51 = arith.index_cast %43 : i64 to index
    %52 = arith.addi %c8, %51 : index
    %53 = arith.select %41, %32, %33 : memref<?x1xi64>
    memref.store %c-7237298025759591984_i64, %53[%c0, %c0] : memref<?x1xi64>
    func.call @external2(%52) : (index) -> ()
    func.call @emit(%arg0, %53) : (i64, memref<?x1xi64>) -> ()
    %54 = arith.subi %46, %2 : i64
    %55 = arith.ori %3, %35 : i1
    %56 = arith.select %55, %0, %0 : i64
    %57 = arith.muli %46, %56 : i64
    %true = arith.constant true
    %58 = arith.select %40, %42, %true : i1
    scf.yield %58, %57, %54, %48 : i1, i64, i64, memref<?x?xi64>
  } else {
    scf.yield %35, %2, %arg0, %arg4 : i1, i64, i64, memref<?x?xi64>
  }
  %true_5 = arith.constant true
  %true_6 = arith.constant true
  %c4 = arith.constant 4 : index
  %59, %60 = scf.for %arg8 = %c2 to %c4 step %c1_3 iter_args(%arg9 = %37, %arg10 = %c1_3) -> (i64, index) {
    %61 = arith.select %36, %33, %arg2 : memref<?x1xi64>
    %62 = arith.index_castui %arg10 : index to i64
    %63 = arith.select %arg1, %2, %37 : i64
    %64 = arith.xori %62, %63 : i64
    %65 = arith.subi %64, %62 : i64
    memref.store %65, %33[%c0, %c0] : memref<?x1xi64>
    %c9_i64_7 = arith.constant 9 : i64
    %66 = arith.muli %64, %c9_i64_7 : i64
    %c-1 = arith.constant -1 : index
    %67 = arith.addi %arg8, %c-1 : index
    %68 = arith.subi %67, %arg8 : index
    %69 = arith.addi %64, %66 : i64
    scf.yield %69, %68 : i64, index
  }
  %70 = arith.index_castui %60 : index to i64
  %71 = arith.xori %59, %70 : i64
  %c3_i64_8 = arith.constant 3 : i64
  %72 = arith.floordivsi %71, %c3_i64_8 : i64
  memref.store %72, %arg2[%c0, %c0] : memref<?x1xi64>
  memref.store %37, %arg2[%c0, %c0] : memref<?x1xi64>
  memref.dealloc %31 : memref<?x?xi64>
  return %arg0, %33, %2, %33 : i64, memref<?x1xi64>, i64, memref<?x1xi64>
}
