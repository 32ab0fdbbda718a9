func.func private @f1(%arg0: i1, %arg1: i1) -> (i1, i1) attributes {mustprogress} {
  %0 = arith.ori %arg0, %arg0 : i1
  %1 = arith.andi %0, %arg1 : i1
  return %arg0, %1 : i1, i1
}
func.func private @external1(i1)
func.func private @external2(i8)
func.func private @external3(f32)
func.func @fork(%arg0: i1, %arg1: i1, %arg2: i8, %arg3: i1, %arg4: i1) -> (i1, i1, f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = memref.alloc() : memref<4xi8>
  memref.store %arg2, %0[%c0] : memref<4xi8>
  memref.store %arg2, %0[%c1] : memref<4xi8>
  memref.store %arg2, %0[%c2] : memref<4xi8>
  memref.store %arg2, %0[%c3] : memref<4xi8>
  %1 = arith.index_cast %arg2 : i8 to index
  cf.cond_br %arg4, ^bb1(%1 : index), ^bb2(%arg1, %0 : i1, memref<4xi8>)
^bb1(%2: index):
  %c2_0 = arith.constant 2 : index
  %c3_1 = arith.constant 3 : index
  %3 = memref.alloca() : memref<4xi8>
  memref.store %arg2, %3[%c0] : memref<4xi8>
  memref.store %arg2, %3[%c1] : memref<4xi8>
  memref.store %arg2, %3[%c2_0] : memref<4xi8>
  memref.store %arg2, %3[%c3_1] : memref<4xi8>
  cf.br ^bb2(%arg3, %3 : i1, memref<4xi8>)
^bb2(%4: i1, %5: memref<4xi8>):
  %6, %7, %8, %9 = scf.if %arg1 -> (f64, i1, i1, f64) {
    %10 = arith.andi %arg0, %arg0 : i1
    %true = arith.constant true
    %11 = arith.xori %true, %arg0 : i1
    %12 = arith.ori %11, %arg0 : i1
    %13, %14 = scf.if %12 -> (i1, i1) {
      %15, %16 = func.call @f1(%11, %11) : (i1, i1) -> (i1, i1)
      %c0_2 = arith.constant 0 : index
      %c1_3 = arith.constant 1 : index
      %c2_4 = arith.constant 2 : index
      %c3_5 = arith.constant 3 : index
      %false = arith.constant false
      %17 = arith.xori %16, %arg0 : i1
      scf.yield %17, %false : i1, i1
    } else {
      scf.yield %11, %arg0 : i1, i1
    }
    %18 = arith.xori %13, %arg3 : i1
    %19 = scf.if %18 -> (memref<4xi8>) {
      %c2_6 = arith.constant 2 : index
      %c3_7 = arith.constant 3 : index
      %20 = memref.alloca() : memref<4xi8>
      memref.store %arg2, %20[%c0] : memref<4xi8>
      memref.store %arg2, %20[%c1] : memref<4xi8>
      memref.store %arg2, %20[%c2_6] : memref<4xi8>
      memref.store %arg2, %20[%c3_7] : memref<4xi8>
      memref.store %arg2, %20[%c0] : memref<4xi8>
      scf.yield %5 : memref<4xi8>
    } else {
      %c4_i8 = arith.constant 4 : i8
      %21 = arith.maxui %c4_i8, %arg2 : i8
      scf.yield %5 : memref<4xi8>
    }
    %22 = scf.if %12 -> (i1) {
      %23 = arith.andi %12, %arg3 : i1
      %24 = arith.ori %arg1, %23 : i1
      %25 = arith.xori %24, %12 : i1
      scf.yield %25 : i1
    } else {
      scf.yield %arg0 : i1
    }
    %26 = arith.constant 3.0 : f64
    %27 = memref.load %19[%c1] : memref<4xi8>
    %28 = arith.xori %true, %true : i1
    %29 = arith.constant 1.0 : f64
    %30 = arith.index_cast %12 : i1 to index
    %31 = arith.cmpi ugt, %30, %c0 : index
    %32 = arith.ori %14, %13 : i1
    %33 = arith.andi %32, %arg3 : i1
    func.call @external1(%33) : (i1) -> ()
    func.call @external2(%27) : (i8) -> ()
    %34 = arith.uitofp %28 : i1 to f64
    %35 = arith.mulf %34, %29 : f64
    %36 = arith.negf %35 : f64
    scf.yield %26, %31, %22, %36 : f64, i1, i1, f64
  } else {
    %37 = arith.constant 5.0 : f64
    %38 = arith.constant 1.0 : f64
    %39 = arith.constant 0.0 : f64
    %40 = arith.addf %38, %39 : f64
    %41 = arith.negf %37 : f64
    %true_8 = arith.constant true
    %42 = arith.andi %true_8, %arg0 : i1
    %43 = arith.xori %4, %42 : i1
    %44 = arith.andi %43, %arg0 : i1
    scf.yield %41, %44, %arg0, %40 : f64, i1, i1, f64
  }
  %45 = memref.load %5[%c3] : memref<4xi8>
  %46 = arith.minsi %arg2, %45 : i8
  cf.cond_br %arg0, ^bb3, ^bb10
^bb3:
  cf.br ^bb10
^bb4:
  %47 = arith.truncf %9 : f64 to f32
  %48, %49 = scf.for %arg5 = %c2_0 to %c3_1 step %c3_1 iter_args(%arg6 = %47, %arg7 = %4) -> (f32, i1) {
    %c0_i8 = arith.constant 0 : i8
    %50 = arith.cmpi sge, %46, %c0_i8 : i8
    %51 = arith.index_castui %arg5 : index to i8
    memref.store %51, %3[%c1] : memref<4xi8>
    %52 = arith.mulf %arg6, %arg6 : f32
    func.call @external3(%arg6) : (f32) -> ()
    scf.yield %52, %50 : f32, i1
  }
  cf.cond_br %49, ^bb6, ^bb5
^bb5:
  %c-1_i8 = arith.constant -1 : i8
  memref.store %c-1_i8, %5[%c1] : memref<4xi8>
  cf.br ^bb7
^bb6:
  cf.br ^bb7
^bb7:
  %true_9 = arith.constant true
  %53 = arith.xori %87, %arg1 : i1
  %54 = arith.xori %8, %53 : i1
  %55 = arith.andi %54, %true_9 : i1
  %56 = arith.constant 0.0 : f64
  %c0_i8_10 = arith.constant 0 : i8
  %57 = arith.cmpi slt, %arg2, %c0_i8_10 : i8
  cf.cond_br %57, ^bb8, ^bb9
^bb8:
  %58 = arith.andi %8, %57 : i1
  %59 = arith.select %8, %8, %58 : i1
  %60 = arith.xori %59, %true_9 : i1
  %c6 = arith.constant 6 : index
  %61 = arith.muli %c6, %2 : index
  %62 = arith.cmpi ult, %2, %61 : index
  %63 = arith.xori %62, %58 : i1
  %64, %65 = call @f1(%60, %63) : (i1, i1) -> (i1, i1)
  %66 = arith.sitofp %45 : i8 to f64
  %67 = arith.mulf %66, %56 : f64
  %68 = arith.constant 1.0 : f64
  %69 = arith.select %4, %68, %6 : f64
  %70 = arith.cmpf ult, %69, %67 : f64
  cf.br ^bb9
^bb9:
  %71 = arith.ori %70, %arg3 : i1
  %72 = arith.xori %arg1, %71 : i1
  %false_11 = arith.constant false
  %73 = arith.andi %arg0, %false_11 : i1
  %74 = arith.andi %73, %72 : i1
  %75 = arith.ori %74, %74 : i1
  %c1_i8 = arith.constant 1 : i8
  %76 = arith.extui %65 : i1 to i8
  %77 = arith.muli %76, %c1_i8 : i8
  %78 = arith.cmpi ugt, %46, %77 : i8
  %79 = arith.xori %75, %73 : i1
  %80 = arith.xori %78, %79 : i1
  %81 = arith.ori %80, %55 : i1
  %82 = arith.constant 2.0 : f64
  %83 = arith.negf %6 : f64
  %84 = arith.cmpf ord, %83, %82 : f64
  %85 = arith.select %84, %75, %75 : i1
  %86 = arith.andi %85, %81 : i1
  %87 = arith.xori %74, %false_11 : i1
  %88 = arith.xori %64, %86 : i1
  call @external1(%85) : (i1) -> ()
  cf.cond_br %88, ^bb4, ^bb10
^bb10:
  %true_12 = arith.constant true
  memref.dealloc %0 : memref<4xi8>
  return %7, %8, %9 : i1, i1, f64
}
