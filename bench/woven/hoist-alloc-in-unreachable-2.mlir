func.func private @external1(index)
func.func private @external2(i64)
func.func private @external3(i1)
func.func private @external4(f64)
func.func private @external7() -> i64
func.func @stale(%arg0: i64, %arg1: index, %arg2: i1, %arg3: i1) -> (index, i64, f64) {
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.sitofp %arg0 : i64 to f64
  return %arg1, %c0_i64, %0 : index, i64, f64
^bb1:
  %1 = memref.alloc() : memref<i64>
  memref.store %arg0, %1[] : memref<i64>
  cf.switch %arg0 : i64, [
    default: ^bb2,
    1: ^bb13
  ]
^bb2:
  %c1_i64 = arith.constant 1 : i64
  %c8 = arith.constant 8 : index
  %2 = arith.remsi %3, %c8 : index
  cf.br ^bb3(%2 : index)
^bb3(%3: index):
  %4 = memref.alloc() : memref<i64>
  memref.store %c1_i64, %4[] : memref<i64>
  %5 = arith.select %arg2, %1, %4 : memref<i64>
  %6, %7 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0, %arg6 = %5) -> (i64, memref<i64>) {
    %8 = memref.alloc() : memref<i64>
    %9 = memref.alloc() : memref<i64>
    memref.store %arg5, %9[] : memref<i64>
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %10 = arith.index_cast %c-9223372036854775808_i64 : i64 to index
    %11 = arith.muli %10, %arg4 : index
    %12 = arith.index_cast %11 : index to i64
    affine.yield %12, %9 : i64, memref<i64>
  }
  cf.cond_br %arg3, ^bb4, ^bb5
^bb4:
  %c-1 = arith.constant -1 : index
  %13 = arith.index_cast %arg0 : i64 to index
  %14 = arith.constant -1.0 : f64
  %15, %16, %17, %18 = affine.for %arg7 = 0 to 5 step 2 iter_args(%arg8 = %c-1, %arg9 = %13, %arg10 = %6, %arg11 = %14) -> (index, index, i64, f64) {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %19 = arith.addi %c0, %arg7 : index
    %c1 = arith.constant 1 : index
    %20 = arith.addi %arg7, %c1 : index
    %21 = arith.constant 7.0 : f64
    %22 = arith.divf %arg11, %21 : f64
    %c-9223372036854775808_i64_0 = arith.constant -9223372036854775808 : i64
    %23 = memref.alloc() : memref<i64>
    memref.store %c-9223372036854775808_i64_0, %23[] : memref<i64>
    %c0_1 = arith.constant 0 : index
    %24 = arith.cmpi slt, %20, %c0_1 : index
    %25 = arith.select %24, %c1, %c4 : index
    %26 = arith.remui %25, %20 : index
    %27 = arith.xori %arg7, %arg8 : index
    %28 = arith.addi %arg8, %27 : index
    affine.store %arg10, %7[] : memref<i64>
    %29 = arith.ceildivsi %28, %c1 : index
    %30 = arith.addi %25, %19 : index
    %31 = arith.addi %27, %30 : index
    %32 = arith.xori %31, %29 : index
    %33 = affine.load %7[] : memref<i64>
    affine.yield %32, %26, %33, %22 : index, index, i64, f64
  }
  %34 = arith.index_cast %15 : index to i64
  %35 = arith.andi %34, %arg0 : i64
  affine.store %35, %7[] : memref<i64>
  cf.cond_br %arg2, ^bb6, ^bb9
^bb5:
  %c-1_2 = arith.constant -1 : index
  %36 = arith.index_cast %arg0 : i64 to index
  %37 = arith.constant -1.0 : f64
  %38, %39, %40, %41 = affine.for %arg12 = 0 to 5 step 2 iter_args(%arg13 = %c-1_2, %arg14 = %36, %arg15 = %6, %arg16 = %37) -> (index, index, i64, f64) {
    %c4_3 = arith.constant 4 : index
    %c1_4 = arith.constant 1 : index
    %42 = arith.ori %arg12, %c1_4 : index
    %43 = arith.constant 7.0 : f64
    %44 = arith.divf %arg16, %43 : f64
    %c-9223372036854775808_i64_5 = arith.constant -9223372036854775808 : i64
    %45 = memref.alloc() : memref<i64>
    memref.store %c-9223372036854775808_i64_5, %45[] : memref<i64>
    %c0_6 = arith.constant 0 : index
    %46 = arith.cmpi slt, %42, %c0_6 : index
    %c3 = arith.constant 3 : index
    %47 = arith.andi %arg1, %c3 : index
    %48 = arith.shrui %c1_4, %47 : index
    %49 = arith.select %46, %48, %c4_3 : index
    %50 = arith.remui %49, %42 : index
    %51 = arith.xori %arg12, %arg13 : index
    %52 = arith.addi %arg13, %51 : index
    affine.store %arg15, %7[] : memref<i64>
    %53 = arith.ceildivsi %52, %c1_4 : index
    %54 = arith.addi %51, %49 : index
    %55 = arith.xori %54, %53 : index
    %56 = affine.load %7[] : memref<i64>
    affine.yield %55, %50, %56, %44 : index, index, i64, f64
  }
  call @external4(%41) : (f64) -> ()
  %57 = arith.index_cast %38 : index to i64
  %58 = arith.andi %57, %arg0 : i64
  affine.store %58, %7[] : memref<i64>
  cf.cond_br %arg2, ^bb6, ^bb9
^bb6:
  cf.cond_br %arg2, ^bb7, ^bb12
^bb7:
  %c0_i64_7 = arith.constant 0 : i64
  %59 = scf.while (%arg17 = %c0_i64_7) : (i64) -> i64 {
    %60 = arith.subi %15, %15 : index
    %61, %62 = scf.if %arg3 -> (i64, i64) {
      %c1_i64_8 = arith.constant 1 : i64
      %63 = arith.addi %arg17, %c1_i64_8 : i64
      %c7_i64 = arith.constant 7 : i64
      scf.yield %35, %63 : i64, i64
    } else {
      %64 = arith.minui %34, %arg17 : i64
      scf.execute_region {
        %65 = arith.cmpi ne, %arg17, %c0_i64_7 : i64
        %false = arith.constant false
        cf.cond_br %65, ^bb1, ^bb2(%false : i1)
      ^bb1:
        %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
        %66 = arith.muli %c9223372036854775807_i64, %arg0 : i64
        func.call @external2(%66) : (i64) -> ()
        cf.br ^bb2(%false : i1)
      ^bb2(%67: i1):
        func.call @external3(%67) : (i1) -> ()
        scf.yield
      }
      scf.yield %64, %c0_i64_7 : i64, i64
    }
    %68 = arith.index_castui %3 : index to i64
    %69 = arith.andi %68, %61 : i64
    %70 = arith.cmpi ult, %62, %69 : i64
    scf.condition(%70) %62 : i64
  } do {
  ^bb0(%arg18: i64):
    scf.yield %arg18 : i64
  }
  %71 = arith.minsi %arg0, %6 : i64
  %72 = arith.cmpi sge, %6, %71 : i64
  %true = arith.constant true
  cf.cond_br %arg3, ^bb8, ^bb9
^bb8:
  %73 = call @external7() : () -> i64
  cf.cond_br %true, ^bb10, ^bb11
^bb9:
  %c0_i64_9 = arith.constant 0 : i64
  %74 = scf.while (%arg19 = %c0_i64_9) : (i64) -> i64 {
    %75 = arith.subi %15, %15 : index
    %76 = arith.subi %15, %75 : index
    %c1_i64_10 = arith.constant 1 : i64
    %77 = arith.addi %arg19, %c1_i64_10 : i64
    %c7_i64_11 = arith.constant 7 : i64
    %78 = arith.andi %35, %c7_i64_11 : i64
    %79 = scf.if %72 -> (i1) {
      %80 = arith.cmpi ult, %77, %78 : i64
      scf.yield %80 : i1
    } else {
      scf.yield %true : i1
    }
    scf.condition(%79) %77 : i64
  } do {
  ^bb0(%arg20: i64):
    scf.yield %arg20 : i64
  }
  %81 = arith.minsi %arg0, %6 : i64
  %82 = arith.cmpi sge, %6, %81 : i64
  %true_12 = arith.constant true
  cf.cond_br %true_12, ^bb10, ^bb11
^bb10:
  %83 = arith.addi %71, %c0_i64 : i64
  return %arg1, %83, %0 : index, i64, f64
^bb11:
  %84 = arith.addi %15, %15 : index
  %c1_13 = arith.constant 1 : index
  call @external1(%84) : (index) -> ()
  return %c1_13, %59, %0 : index, i64, f64
^bb12:
  return %arg1, %c0_i64_7, %0 : index, i64, f64
^bb13:
  return %36, %17, %41 : index, i64, f64
}
