func.func private @f1(%arg0: i32, %arg1: f64, %arg2: i32, %arg3: i1) -> (i32, i32, i32) {
  %c3_i32 = arith.constant 3 : i32
  %0 = arith.remui %c3_i32, %arg2 : i32
  %1 = arith.addi %0, %arg0 : i32
  %2 = arith.andi %arg0, %1 : i32
  %3 = arith.shrui %arg0, %2 : i32
  %c8_i32 = arith.constant 8 : i32
  %4 = arith.addi %arg0, %arg0 : i32
  return %4, %c8_i32, %3 : i32, i32, i32
}
func.func private @external1(i32)
func.func private @external2(memref<?xi32>)
func.func private @external4(f64)
llvm.func @twice(%arg0: i32, %arg1: i1, %arg2: f64, %arg3: i1) {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.cmpi ugt, %arg0, %c1_i32 : i32
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = scf.for %arg4 = %c2 to %c4 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {
    func.call @external1(%arg5) : (i32) -> ()
    %true = arith.constant true
    scf.yield %arg5 : i32
  }
  %true_0 = arith.constant true
  %2 = arith.andi %0, %arg3 : i1
  %3 = arith.xori %2, %true_0 : i1
  %4 = arith.andi %3, %0 : i1
  %5, %6 = scf.if %4 -> (i32, i1) {
    %7 = arith.cmpi ule, %arg0, %c1_i32 : i32
    scf.yield %arg0, %7 : i32, i1
  } else {
    %8 = arith.addi %arg0, %arg0 : i32
    %9 = arith.subi %8, %c0_i32 : i32
    %c2_i32 = arith.constant 2 : i32
    %10 = arith.remui %c1_i32, %c2_i32 : i32
    %11 = arith.ori %9, %10 : i32
    %12 = arith.ceildivsi %c1_i32, %11 : i32
    %13 = arith.ori %9, %arg0 : i32
    scf.yield %13, %arg1 : i32, i1
  }
  %14 = arith.andi %arg3, %6 : i1
  llvm.cond_br %14, ^bb4, ^bb1
^bb1:
  %15 = arith.addi %c1_i32, %arg0 : i32
  func.call @external1(%15) : (i32) -> ()
  %16 = arith.muli %15, %5 : i32
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %17 = arith.muli %16, %c-2147483648_i32 : i32
  %18 = arith.xori %17, %arg0 : i32
  %c3_i32 = arith.constant 3 : i32
  %19 = arith.muli %arg0, %c3_i32 : i32
  %20 = arith.addi %18, %19 : i32
  %21 = arith.maxui %c1_i32, %20 : i32
  func.call @external1(%21) : (i32) -> ()
  llvm.cond_br %0, ^bb2(%17 : i32), ^bb3(%arg2 : f64)
^bb2(%22: i32):
  llvm.br ^bb3(%arg2 : f64)
^bb3(%23: f64):
  func.call @external4(%23) : (f64) -> ()
  llvm.br ^bb8
^bb4:
  %c6_i32 = arith.constant 6 : i32
  llvm.cond_br %arg3, ^bb6, ^bb5
^bb5:
  %c2_1 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  %24 = memref.alloc(%c2_1) : memref<?xi32>
  memref.store %5, %24[%c0] : memref<?xi32>
  memref.store %5, %24[%c1_2] : memref<?xi32>
  memref.store %arg0, %24[%c0] : memref<?xi32>
  memref.dealloc %24 : memref<?xi32>
  %c0_3 = arith.constant 0 : index
  %c1_4 = arith.constant 1 : index
  %25 = memref.alloc(%c2_1) : memref<?xi32>
  memref.store %5, %25[%c0_3] : memref<?xi32>
  memref.store %5, %25[%c1_4] : memref<?xi32>
  memref.store %arg0, %25[%c0_3] : memref<?xi32>
  memref.dealloc %25 : memref<?xi32>
  %true_5 = arith.constant true
  %c1_6 = arith.constant 1 : index
  %26 = memref.alloc(%c2_1) : memref<?xi32>
  memref.store %5, %26[%c0_3] : memref<?xi32>
  memref.store %5, %26[%c1_6] : memref<?xi32>
  %false = arith.constant false
  %27 = arith.xori %false, %true_0 : i1
  cf.br ^bb7(%26, %5, %arg0, %27 : memref<?xi32>, i32, i32, i1)
^bb6:
  %28, %29, %30 = func.call @f1(%arg0, %arg2, %c6_i32, %0) : (i32, f64, i32, i1) -> (i32, i32, i32)
  %true_7 = arith.constant true
  %31 = arith.remsi %30, %28 : i32
  func.call @external1(%31) : (i32) -> ()
  %32 = arith.xori %arg1, %6 : i1
  %c0_8 = arith.constant 0 : index
  %33 = memref.alloca(%c2) : memref<?xi32>
  memref.store %28, %33[%c0_8] : memref<?xi32>
  memref.store %28, %33[%c1] : memref<?xi32>
  memref.store %arg0, %33[%c0_8] : memref<?xi32>
  %34 = arith.ori %true_7, %32 : i1
  %c2_9 = arith.constant 2 : index
  %c0_10 = arith.constant 0 : index
  %c1_11 = arith.constant 1 : index
  %35 = memref.alloc(%c2_9) : memref<?xi32>
  memref.store %28, %35[%c0_10] : memref<?xi32>
  memref.store %28, %35[%c1_11] : memref<?xi32>
  memref.store %28, %35[%c0_10] : memref<?xi32>
  memref.dealloc %35 : memref<?xi32>
  %36 = arith.addi %28, %5 : i32
  %37 = memref.alloc(%c2_9) : memref<?xi32>
  memref.store %29, %37[%c0_10] : memref<?xi32>
  memref.store %29, %37[%c1_11] : memref<?xi32>
  cf.br ^bb7(%37, %28, %29, %34 : memref<?xi32>, i32, i32, i1)
^bb7(%38: memref<?xi32>, %39: i32, %40: i32, %41: i1):
  func.call @external2(%38) : (memref<?xi32>) -> ()
  %42, %43, %44 = func.call @f1(%39, %arg2, %40, %41) : (i32, f64, i32, i1) -> (i32, i32, i32)
  omp.wsloop {
    omp.loop_nest (%arg6) : i32 = (%arg0) to (%arg0) step (%arg0) {
      %45 = arith.index_cast %39 : i32 to index
      %46 = arith.index_castui %45 : index to i32
      %47 = arith.ori %42, %c1_i32 : i32
      %48 = arith.ceildivui %46, %47 : i32
      %49 = arith.xori %48, %44 : i32
      %50 = arith.addi %arg6, %42 : i32
      %51 = arith.addi %50, %49 : i32
      %52 = arith.addi %39, %39 : i32
      %c4_i32 = arith.constant 4 : i32
      %53 = arith.remui %46, %c4_i32 : i32
      %54 = arith.constant 1.0 : f64
      %55 = arith.constant 3.0 : f64
      %56 = arith.addf %arg2, %55 : f64
      %57 = arith.uitofp %43 : i32 to f64
      %58 = arith.divf %57, %54 : f64
      %59 = arith.subf %56, %arg2 : f64
      %60 = arith.divf %58, %59 : f64
      %61 = arith.mulf %60, %56 : f64
      %62 = arith.subi %1, %51 : i32
      %63 = arith.andi %6, %6 : i1
      llvm.cond_br %63, ^bb1(%62 : i32), ^bb2
    ^bb1(%64: i32):
      %65 = arith.constant 2.0 : f64
      %66 = arith.fptoui %65 : f64 to i32
      %67 = arith.sitofp %66 : i32 to f64
      %68 = arith.cmpf true, %61, %67 : f64
      %69 = arith.ori %arg1, %68 : i1
      %70 = arith.extsi %69 : i1 to i32
      llvm.br ^bb2
    ^bb2:
      %71 = arith.cmpi uge, %52, %c1_i32 : i32
      %72 = arith.addi %42, %43 : i32
      %73 = arith.andi %72, %53 : i32
      %c9_i32 = arith.constant 9 : i32
      %74 = arith.xori %c9_i32, %arg0 : i32
      %75 = arith.andi %63, %71 : i1
      %76 = arith.addi %73, %74 : i32
      llvm.cond_br %75, ^bb3(%76 : i32), ^bb3(%53 : i32)
    ^bb3(%77: i32):
      omp.yield
    }
  }
  llvm.br ^bb8
^bb8:
  llvm.return
}
