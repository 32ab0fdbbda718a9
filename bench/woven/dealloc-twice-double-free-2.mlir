func.func private @external1(f32)
func.func private @external2()
func.func @f1(%arg0: f32, %arg1: memref<i32>, %arg2: i1) -> i1 {
  cf.cond_br %arg2, ^bb1, ^bb2
^bb1:
  %true = arith.constant true
  return %true : i1
^bb2:
  %true_0 = arith.constant true
  return %true_0 : i1
}
func.func private @external3(i1)
func.func private @external4(index)
func.func @main(%arg0: f32, %arg1: i1, %arg2: i32, %arg3: memref<i32>, %arg4: index) -> (i32, f32, memref<i32>) {
  %0 = arith.constant 0.0 : f32
  %1 = arith.subf %0, %arg0 : f32
  %2 = arith.constant 1.0 : f32
  %3 = arith.cmpf ult, %1, %2 : f32
  %4 = arith.uitofp %3 : i1 to f32
  %5 = arith.constant 2.0 : f32
  %6 = arith.cmpf uge, %arg0, %5 : f32
  cf.cond_br %6, ^bb2, ^bb1
^bb1:
  %c2 = arith.constant 2 : index
  %7 = arith.subi %c2, %arg4 : index
  call @external4(%7) : (index) -> ()
  %8 = arith.constant 9.0 : f32
  cf.br ^bb3(%8 : f32)
^bb2:
  %9 = arith.mulf %arg0, %4 : f32
  cf.br ^bb3(%9 : f32)
^bb3(%10: f32):
  %11 = arith.addf %4, %10 : f32
  call @external1(%11) : (f32) -> ()
  %c0_i32 = arith.constant 0 : i32
  %12, %13 = scf.while (%arg5 = %c0_i32, %arg6 = %10) : (i32, f32) -> (i32, f32) {
    memref.store %arg2, %arg3[] : memref<i32>
    %c2_i32 = arith.constant 2 : i32
    %14 = arith.addi %arg5, %c2_i32 : i32
    %c4_i32 = arith.constant 4 : i32
    %15 = arith.cmpi ule, %14, %c4_i32 : i32
    scf.condition(%15) %14, %arg6 : i32, f32
  } do {
  ^bb0(%arg7: i32, %arg8: f32):
    func.call @external1(%arg8) : (f32) -> ()
    %16 = arith.constant 0.0 : f32
    scf.yield %arg7, %16 : i32, f32
  }
  %c1 = arith.constant 1 : index
  cf.cond_br %arg1, ^bb5, ^bb4
^bb4:
  cf.br ^bb6(%4 : f32)
^bb5:
  %c2_0 = arith.constant 2 : index
  %17, %18 = scf.index_switch %c2_0 -> memref<i32>, i1
  case 1 {
    %39 = memref.alloc() : memref<i32>
    memref.store %arg2, %39[] : memref<i32>
    scf.yield %39, %3 : memref<i32>, i1
  }
  case 2 {
    %40 = memref.alloc() : memref<i32>
    memref.store %arg2, %40[] : memref<i32>
    memref.store %arg2, %40[] : memref<i32>
    scf.yield %arg3, %3 : memref<i32>, i1
  }
  default {
    %19 = arith.xori %arg2, %arg2 : i32
    %20 = func.call @f1(%10, %arg3, %arg1) : (f32, memref<i32>, i1) -> i1
    %21 = arith.constant 3.0 : f32
    %22 = arith.constant 1.0 : f32
    %23 = arith.divf %22, %1 : f32
    %24 = arith.cmpf ole, %23, %21 : f32
    %false = arith.constant false
    %25 = memref.alloc() : memref<i32>
    %26 = arith.addf %1, %10 : f32
    %27 = arith.cmpf true, %26, %23 : f32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %28 = scf.for %arg9 = %c0 to %c1 step %c3 iter_args(%arg10 = %19) -> (i32) {
      func.call @external4(%arg9) : (index) -> ()
      func.call @external3(%27) : (i1) -> ()
      %c8_i32 = arith.constant 8 : i32
      %29 = arith.addi %c8_i32, %19 : i32
      %30 = arith.constant -1.0 : f32
      %31 = arith.constant 1.0 : f32
      %32 = arith.mulf %30, %31 : f32
      %33 = arith.xori %6, %arg1 : i1
      %34 = arith.andi %33, %false : i1
      %35 = arith.uitofp %34 : i1 to f32
      %36 = arith.subf %35, %32 : f32
      func.call @external1(%36) : (f32) -> ()
      scf.yield %29 : i32
    }
    %37 = arith.xori %28, %19 : i32
    %38 = arith.cmpi ule, %19, %37 : i32
    scf.yield %25, %38 : memref<i32>, i1
  }
  %41, %42, %43 = scf.while (%arg11 = %17) : (memref<i32>) -> (memref<i32>, memref<i32>, f32) {
    %44 = memref.alloc() : memref<i32>
    %45 = arith.constant 1.0 : f32
    %46 = arith.divf %45, %10 : f32
    %47 = arith.constant 6.0 : f32
    %48, %49 = affine.for %arg12 = 1 to 3 iter_args(%arg13 = %18, %arg14 = %47) -> (i1, f32) {
      %false_1 = arith.constant false
      %50 = arith.cmpi slt, %arg12, %c1 : index
      %51 = arith.xori %50, %arg1 : i1
      %52 = arith.xori %false_1, %51 : i1
      %53 = arith.negf %46 : f32
      %54 = arith.constant 3.0 : f32
      affine.yield %52, %53 : i1, f32
    }
    %55 = arith.uitofp %18 : i1 to f32
    %56 = arith.uitofp %48 : i1 to f32
    %57 = arith.uitofp %12 : i32 to f32
    %58 = arith.mulf %57, %55 : f32
    %59 = arith.constant 4.0 : f32
    %60 = arith.divf %58, %59 : f32
    %61 = arith.cmpf uno, %10, %60 : f32
    %c3_i32 = arith.constant 3 : i32
    %62 = arith.andi %arg2, %c3_i32 : i32
    affine.for %arg15 = 0 to 2 {
      %63 = memref.alloc() : memref<i32>
      memref.store %arg2, %63[] : memref<i32>
      affine.store %12, %63[] : memref<i32>
    }
    %64 = arith.shrsi %arg2, %62 : i32
    memref.store %64, %arg11[] : memref<i32>
    %false_2 = arith.constant false
    %65 = arith.xori %false_2, %61 : i1
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %66 = arith.subf %60, %4 : f32
    func.call @external1(%66) : (f32) -> ()
    %67 = arith.cmpf oeq, %arg0, %46 : f32
    %true = arith.constant true
    %68 = scf.if %true -> (memref<i32>) {
      %69 = memref.alloc() : memref<i32>
      memref.store %c-2147483648_i32, %69[] : memref<i32>
      scf.yield %69 : memref<i32>
    } else {
      scf.yield %arg3 : memref<i32>
    }
    %70 = arith.select %18, %68, %arg3 : memref<i32>
    %71 = arith.select %arg1, %70, %44 : memref<i32>
    scf.condition(%65) %71, %arg11, %49 : memref<i32>, memref<i32>, f32
  } do {
  ^bb0(%arg16: memref<i32>, %arg17: memref<i32>, %arg18: f32):
    %72 = arith.subf %10, %4 : f32
    %73 = arith.addf %1, %72 : f32
    %74 = arith.constant 3.0 : f32
    %75 = arith.subf %74, %1 : f32
    %76 = arith.constant 8.0 : f32
    %77 = arith.divf %arg0, %76 : f32
    %78 = arith.cmpf ord, %75, %77 : f32
    %79 = memref.alloc() : memref<i32>
    memref.store %arg2, %79[] : memref<i32>
    memref.store %arg2, %79[] : memref<i32>
    %80 = arith.sitofp %78 : i1 to f32
    func.call @external1(%80) : (f32) -> ()
    %81 = memref.alloc() : memref<i32>
    scf.yield %81 : memref<i32>
  }
  call @external2() : () -> ()
  %c6_i32 = arith.constant 6 : i32
  memref.store %arg2, %42[] : memref<i32>
  %82 = arith.constant 1.0 : f32
  cf.cond_br %arg1, ^bb6(%82 : f32), ^bb6(%13 : f32)
^bb6(%83: f32):
  cf.br ^bb7(%arg3 : memref<i32>)
^bb7(%84: memref<i32>):
  %c6_i32_3 = arith.constant 6 : i32
  return %c6_i32_3, %10, %84 : i32, f32, memref<i32>
}
