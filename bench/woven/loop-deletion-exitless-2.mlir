func.func private @f1(%arg0: i32) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.addi %arg0, %c1_i32 : i32
  return %0 : i32
}
func.func private @external1(i64)
func.func private @external2(i1)
func.func @spin(%arg0: memref<i32>, %arg1: i32, %arg2: memref<i32>, %arg3: i1, %arg4: i1) -> (i64, i32, i1) attributes {mustprogress} {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %false = arith.constant false
  %0 = arith.sitofp %false : i1 to f32
  %1 = arith.constant 6.0 : f32
  %2 = memref.alloca() : memref<i32>
  memref.store %arg1, %2[] : memref<i32>
  memref.store %arg1, %2[] : memref<i32>
  %c-2_i64 = arith.constant -2 : i64
  %c0_i64 = arith.constant 0 : i64
  %3 = arith.addi %c-2_i64, %c0_i64 : i64
  %4 = arith.cmpf ueq, %0, %1 : f32
  %c2_i32 = arith.constant 2 : i32
  %5 = arith.maxsi %c0_i32, %c2_i32 : i32
  %6 = arith.ori %5, %c1_i32 : i32
  %7 = arith.divui %arg1, %6 : i32
  %8 = arith.muli %arg1, %7 : i32
  %9 = arith.ori %4, %false : i1
  %10 = arith.andi %arg3, %9 : i1
  cf.cond_br %10, ^bb1, ^bb2(%arg1 : i32)
^bb1:
  cf.cond_br %4, ^bb2(%c0_i32 : i32), ^bb2(%8 : i32)
^bb2(%11: i32):
  %12 = arith.addi %11, %c1_i32 : i32
  cf.br ^bb2(%12 : i32)
^bb3:
  %13 = arith.sitofp %11 : i32 to f32
  cf.cond_br %10, ^bb4(%14 : memref<i32>), ^bb4(%14 : memref<i32>)
^bb4(%14: memref<i32>):
  %15 = arith.divf %13, %0 : f32
  %16 = arith.divf %27, %15 : f32
  %17 = arith.extui %80 : i1 to i32
  %18 = arith.uitofp %17 : i32 to f32
  %19 = arith.divf %16, %18 : f32
  %20 = arith.mulf %13, %13 : f32
  %21 = arith.negf %20 : f32
  %22 = arith.divf %21, %19 : f32
  cf.switch %3 : i64, [
    default: ^bb13,
    1: ^bb7,
    0: ^bb5,
    2: ^bb6
  ] {indirect}
^bb5:
  memref.store %c0_i32, %arg2[] : memref<i32>
  cf.br ^bb13
^bb6:
  memref.store %c0_i32, %arg2[] : memref<i32>
  memref.store %arg1, %2[] : memref<i32>
  cf.br ^bb13
^bb7:
  %c-3_i32 = arith.constant -3 : i32
  %23 = arith.divsi %12, %c-3_i32 : i32
  cf.br ^bb8(%c0_i32 : i32)
^bb8(%24: i32):
  %c3_i32 = arith.constant 3 : i32
  cf.switch %24 : i32, [
    default: ^bb12,
    0: ^bb9,
    1: ^bb11,
    2: ^bb8(%c3_i32 : i32)
  ]
^bb9:
  memref.store %23, %arg0[] : memref<i32>
  %25 = arith.constant 3.0 : f64
  cf.switch %3 : i64, [
    default: ^bb10,
    0: ^bb3,
    2: ^bb28(%25 : f64)
  ]
^bb10:
  %26 = arith.constant 5.0 : f32
  %27 = arith.mulf %26, %22 : f32
  cf.br ^bb8(%c2_i32 : i32)
^bb11:
  %28 = arith.addf %0, %20 : f32
  %29 = arith.select %arg3, %c2_i32, %c2_i32 : i32
  cf.br ^bb8(%29 : i32)
^bb12:
  %c4_i32 = arith.constant 4 : i32
  %c3_i32_0 = arith.constant 3 : i32
  %30 = arith.remui %c4_i32, %c3_i32_0 : i32
  cf.br ^bb13
^bb13:
  %31 = arith.fptosi %22 : f32 to i32
  memref.store %11, %2[] : memref<i32>
  %32 = arith.constant 1.0 : f32
  %33 = arith.constant 1.0 : f64
  %34 = arith.sitofp %83 : i32 to f64
  %35 = arith.addf %34, %90 : f64
  %36 = arith.mulf %33, %35 : f64
  %37 = arith.mulf %36, %36 : f64
  %38 = arith.truncf %37 : f64 to f32
  %39 = arith.subi %3, %3 : i64
  %40 = arith.bitcast %30 : i32 to f32
  call @external1(%39) : (i64) -> ()
  %41 = arith.negf %40 : f32
  %42 = arith.uitofp %52 : i32 to f32
  %43 = arith.addf %42, %32 : f32
  %44 = arith.subf %41, %43 : f32
  %45 = arith.cmpf une, %22, %44 : f32
  %46 = arith.subi %31, %c0_i32 : i32
  %47 = arith.select %false, %14, %arg0 : memref<i32>
  memref.store %12, %47[] : memref<i32>
  %c5_i32 = arith.constant 5 : i32
  %48 = arith.divsi %46, %c5_i32 : i32
  %c-1_i32 = arith.constant -1 : i32
  %49 = arith.addi %arg1, %c-1_i32 : i32
  %50 = arith.cmpi ult, %49, %c3_i32_0 : i32
  cf.cond_br %50, ^bb14, ^bb15
^bb14:
  %51, %52, %53 = call @spin(%arg2, %49, %arg0, %45, %4) : (memref<i32>, i32, memref<i32>, i1, i1) -> (i64, i32, i1)
  call @external2(%53) : (i1) -> ()
  cf.br ^bb15
^bb15:
  memref.store %48, %arg0[] : memref<i32>
  %54 = arith.ori %c2_i32, %c1_i32 : i32
  %55 = arith.addi %31, %c0_i32 : i32
  %56 = arith.subi %11, %55 : i32
  %57 = arith.addi %56, %56 : i32
  %58 = arith.extui %57 : i32 to i64
  %59 = memref.alloca() : memref<i32>
  memref.store %56, %59[] : memref<i32>
  %60 = arith.select %arg3, %47, %59 : memref<i32>
  %61 = arith.subi %46, %6 : i32
  %62 = arith.addi %11, %56 : i32
  %63 = arith.subi %6, %62 : i32
  %64 = memref.load %60[] : memref<i32>
  %65 = arith.extsi %64 : i32 to i64
  %66 = arith.extsi %61 : i32 to i64
  %67 = arith.trunci %51 : i64 to i32
  %68 = arith.trunci %78 : i64 to i32
  %69 = arith.addi %68, %12 : i32
  %70 = arith.addi %69, %67 : i32
  %71 = arith.addi %70, %c1_i32 : i32
  memref.store %71, %arg0[] : memref<i32>
  %72 = call @f1(%71) : (i32) -> i32
  %73 = arith.muli %65, %58 : i64
  %74 = arith.subi %66, %73 : i64
  %75 = arith.addi %arg1, %c-1_i32 : i32
  %76 = arith.cmpi sge, %69, %30 : i32
  cf.cond_br %76, ^bb17, ^bb16
^bb16:
  memref.store %57, %14[] : memref<i32>
  cf.br ^bb18
^bb17:
  %77 = arith.cmpi ult, %75, %c3_i32_0 : i32
  cf.br ^bb18
^bb18:
  cf.cond_br %77, ^bb19, ^bb20
^bb19:
  %true = arith.constant true
  %78, %79, %80 = call @spin(%60, %75, %arg2, %10, %true) : (memref<i32>, i32, memref<i32>, i1, i1) -> (i64, i32, i1)
  cf.br ^bb20
^bb20:
  %81 = arith.muli %74, %3 : i64
  cf.cond_br %arg4, ^bb21, ^bb22(%63 : i32)
^bb21:
  cf.cond_br %arg3, ^bb22(%c0_i32 : i32), ^bb26
^bb22(%82: i32):
  memref.store %64, %arg0[] : memref<i32>
  %c5_i32_1 = arith.constant 5 : i32
  cf.switch %c5_i32_1 : i32, [
    default: ^bb25,
    2: ^bb24,
    3: ^bb23
  ] {indirect}
^bb23:
  %83 = call @f1(%64) : (i32) -> i32
  cf.br ^bb25
^bb24:
  %84 = memref.alloca() : memref<i32>
  memref.store %82, %84[] : memref<i32>
  memref.store %64, %84[] : memref<i32>
  cf.br ^bb25
^bb25:
  cf.br ^bb26
^bb26:
  %85 = arith.addi %82, %c1_i32 : i32
  %86 = arith.cmpi ult, %85, %c1_i32 : i32
  cf.cond_br %86, ^bb22(%85 : i32), ^bb27
^bb27:
  %87 = arith.extf %19 : f32 to f64
  %88 = arith.uitofp %79 : i32 to f64
  %89 = arith.addf %88, %87 : f64
  cf.cond_br %arg4, ^bb28(%89 : f64), ^bb28(%87 : f64)
^bb28(%90: f64):
  return %81, %54, %86 : i64, i32, i1
}
