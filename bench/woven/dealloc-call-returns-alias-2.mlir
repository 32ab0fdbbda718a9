func.func private @external2(f32)
func.func @pass_through(%arg0: memref<i32>) -> (memref<i32>, memref<i32>) {
  %c6_i32 = arith.constant 6 : i32
  %true = arith.constant true
  %c0_i32 = arith.constant 0 : i32
  cf.cond_br %true, ^bb1(%c6_i32 : i32), ^bb2(%c0_i32 : i32)
^bb1(%0: i32):
  %1 = arith.sitofp %0 : i32 to f32
  %2 = arith.constant 1.0 : f32
  %3 = arith.negf %2 : f32
  %4 = arith.subf %1, %3 : f32
  call @external2(%4) : (f32) -> ()
  call @external1(%0) : (i32) -> ()
  return %arg0, %arg0 : memref<i32>, memref<i32>
^bb2(%5: i32):
  %6 = arith.sitofp %5 : i32 to f32
  %7 = arith.constant 1.0 : f32
  %8 = arith.addf %6, %6 : f32
  %9 = arith.negf %8 : f32
  %10 = arith.subf %9, %7 : f32
  call @external2(%10) : (f32) -> ()
  call @external1(%5) : (i32) -> ()
  return %arg0, %arg0 : memref<i32>, memref<i32>
}
func.func private @external1(i32)
func.func private @external3(i8)
func.func private @external4(i8, f32) -> f32
func.func private @external8(memref<i32>) -> index
func.func private @f1(%arg0: i32, %arg1: i1) -> (i32, i1) {
  %false = arith.constant false
  return %arg0, %false : i32, i1
}
func.func @main(%arg0: index, %arg1: i32, %arg2: f32, %arg3: i1) -> (i32, i32, i32) {
  %c3_i8 = arith.constant 3 : i8
  %0 = call @external4(%c3_i8, %arg2) : (i8, f32) -> f32
  call @external2(%0) : (f32) -> ()
  %c6_i32 = arith.constant 6 : i32
  cf.cond_br %arg3, ^bb2, ^bb1
^bb1:
  %1 = memref.alloc() : memref<i32>
  memref.store %arg1, %1[] : memref<i32>
  memref.store %arg1, %1[] : memref<i32>
  cf.br ^bb3(%1 : memref<i32>)
^bb2:
  %2 = memref.alloc() : memref<i32>
  memref.store %c6_i32, %2[] : memref<i32>
  cf.br ^bb3(%2 : memref<i32>)
^bb3(%3: memref<i32>):
  %4, %5 = call @pass_through(%3) : (memref<i32>) -> (memref<i32>, memref<i32>)
  %6, %7, %8, %9, %10, %11 = scf.index_switch %arg0 -> index, i1, i1, i32, i32, i32
  case 1 {
    %18 = arith.cmpi slt, %arg0, %arg0 : index
    scf.index_switch %arg0
    case 1 {
      scf.yield
    }
    case 3 {
      %20 = arith.index_castui %arg0 : index to i8
      %c0_i8 = arith.constant 0 : i8
      %21 = arith.shli %20, %c0_i8 : i8
      func.call @external3(%21) : (i8) -> ()
      scf.yield
    }
    default {
      %c1_i32_1 = arith.constant 1 : i32
      %19 = arith.muli %arg1, %c1_i32_1 : i32
      func.call @external1(%19) : (i32) -> ()
      scf.yield
    }
    scf.yield %arg0, %18, %18, %arg1, %arg1, %arg1 : index, i1, i1, i32, i32, i32
  }
  default {
    %c1_i32 = arith.constant 1 : i32
    %c-2_i32 = arith.constant -2 : i32
    %12 = arith.remsi %c1_i32, %c-2_i32 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %13 = memref.alloc() : memref<2xi32>
    memref.store %12, %13[%c0] : memref<2xi32>
    memref.store %12, %13[%c1] : memref<2xi32>
    memref.store %arg1, %13[%c0] : memref<2xi32>
    %14 = memref.load %4[] : memref<i32>
    %c0_i32 = arith.constant 0 : i32
    %15 = arith.cmpi ne, %14, %c0_i32 : i32
    %16 = arith.muli %12, %c0_i32 : i32
    %17 = arith.cmpi uge, %16, %14 : i32
    %c1_0 = arith.constant 1 : index
    scf.yield %c1_0, %15, %17, %14, %16, %14 : index, i1, i1, i32, i32, i32
  }
  %22, %23 = scf.index_switch %arg0 -> i32, i1
  default {
    %24 = arith.xori %7, %8 : i1
    %c4_i32 = arith.constant 4 : i32
    %25 = arith.index_castui %6 : index to i32
    %26 = arith.addi %25, %c4_i32 : i32
    scf.yield %26, %24 : i32, i1
  }
  cf.cond_br %8, ^bb8, ^bb4
^bb4:
  cf.cond_br %23, ^bb5, ^bb6
^bb5:
  %27 = arith.cmpi eq, %9, %c6_i32 : i32
  %28 = arith.addi %9, %9 : i32
  %29 = arith.extui %27 : i1 to i32
  %30 = memref.load %5[] : memref<i32>
  %c1_i32_2 = arith.constant 1 : i32
  %31 = arith.ceildivui %30, %c1_i32_2 : i32
  %32 = arith.minsi %28, %10 : i32
  %33 = arith.addi %32, %30 : i32
  %34 = arith.addi %31, %33 : i32
  %35 = arith.ceildivui %34, %c1_i32_2 : i32
  return %35, %32, %34 : i32, i32, i32
^bb6:
  memref.store %9, %5[] : memref<i32>
  memref.store %22, %5[] : memref<i32>
  %36 = arith.xori %9, %22 : i32
  %37 = arith.muli %9, %36 : i32
  %c-2_i32_3 = arith.constant -2 : i32
  call @external1(%37) : (i32) -> ()
  %38 = arith.remsi %37, %c-2_i32_3 : i32
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %true = arith.constant true
  %39, %40 = call @f1(%38, %true) : (i32, i1) -> (i32, i1)
  %41 = arith.muli %38, %c-2147483648_i32 : i32
  %42 = arith.extui %40 : i1 to i32
  %43 = arith.muli %42, %22 : i32
  %44 = arith.addi %43, %41 : i32
  %c0_i32_4 = arith.constant 0 : i32
  %45 = arith.shli %39, %c0_i32_4 : i32
  call @external1(%45) : (i32) -> ()
  %46 = memref.alloc() : memref<i32>
  memref.store %37, %46[] : memref<i32>
  %47 = call @external8(%46) : (memref<i32>) -> index
  %c4_i32_5 = arith.constant 4 : i32
  cf.cond_br %arg3, ^bb7, ^bb8
^bb7:
  %48 = arith.index_castui %47 : index to i32
  return %48, %10, %9 : i32, i32, i32
^bb8:
  memref.store %9, %5[] : memref<i32>
  %49 = arith.ori %22, %9 : i32
  %50 = arith.muli %9, %9 : i32
  %c7_i32 = arith.constant 7 : i32
  %c0_i32_6 = arith.constant 0 : i32
  %51 = arith.shli %c7_i32, %c0_i32_6 : i32
  %c-2_i32_7 = arith.constant -2 : i32
  %52 = arith.index_castui %9 : i32 to index
  %53 = arith.constant 0.0 : f32
  %54 = arith.divf %53, %0 : f32
  call @external2(%54) : (f32) -> ()
  %55 = arith.addf %arg2, %arg2 : f32
  %56, %57, %58 = scf.index_switch %52 -> i32, i32, i32
  case 0 {
    %c1_i32_9 = arith.constant 1 : i32
    %63 = arith.addi %49, %10 : i32
    %64 = memref.alloca() : memref<i32>
    memref.store %c1_i32_9, %64[] : memref<i32>
    memref.store %10, %64[] : memref<i32>
    scf.yield %11, %11, %63 : i32, i32, i32
  }
  case 1 {
    scf.yield %50, %10, %11 : i32, i32, i32
  }
  default {
    %c1_i32_8 = arith.constant 1 : i32
    %59 = arith.maxsi %c1_i32_8, %9 : i32
    %60 = arith.fptoui %55 : f32 to i32
    %61 = arith.muli %51, %60 : i32
    %62 = arith.muli %59, %49 : i32
    scf.yield %9, %62, %59 : i32, i32, i32
  }
  call @external1(%50) : (i32) -> ()
  %65 = arith.remsi %50, %c-2_i32_7 : i32
  call @external1(%65) : (i32) -> ()
  %c4_i32_10 = arith.constant 4 : i32
  return %c4_i32_10, %10, %56 : i32, i32, i32
}
