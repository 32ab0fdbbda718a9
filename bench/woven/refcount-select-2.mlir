func.func private @external1(i1) -> (i1, i8)
func.func private @external2(i1)
func.func private @external3(!async.token) -> (index, i1)
func.func private @f1(%arg0: f32, %arg1: index) -> (index, index, f32) {
  %c6 = arith.constant 6 : index
  return %c6, %arg1, %arg0 : index, index, f32
}
func.func private @external4(f32, !async.token)
func.func private @external8()
func.func @either(%arg0: i1, %arg1: i8, %arg2: index, %arg3: i1, %arg4: f32) -> (i1, i1, i8) attributes {mustprogress} {
  %0 = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%0) : (!async.token) -> ()
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %1 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%1) : (!async.value<f32>) -> ()
  %2 = scf.for %arg5 = %c0 to %c0 step %c2 iter_args(%arg6 = %1) -> (!async.value<f32>) {
    %3 = "async.runtime.create"() : () -> !async.value<f32>
    "async.runtime.set_available"(%3) : (!async.value<f32>) -> ()
    "async.runtime.await"(%3) : (!async.value<f32>) -> ()
    scf.yield %3 : !async.value<f32>
  }
  %true = arith.constant true
  %4 = arith.andi %arg0, %arg0 : i1
  %5 = arith.ori %arg0, %4 : i1
  %6 = arith.extui %5 : i1 to i8
  %c-1_i8 = arith.constant -1 : i8
  %7 = arith.cmpi sge, %6, %c-1_i8 : i8
  %c0_i8 = arith.constant 0 : i8
  cf.cond_br %5, ^bb1(%c0_i8, %7 : i8, i1), ^bb2
^bb1(%8: i8, %9: i1):
  cf.switch %8 : i8, [
    default: ^bb4,
    0: ^bb2,
    1: ^bb3
  ]
^bb2:
  %10 = arith.xori %true, %7 : i1
  %11 = scf.index_switch %arg2 -> i1
  default {
    "async.runtime.await"(%0) : (!async.token) -> ()
    %12 = arith.xori %4, %arg0 : i1
    %c1 = arith.constant 1 : index
    %13, %14 = scf.index_switch %c1 -> index, i1
    case 1 {
      %17 = arith.ori %12, %10 : i1
      "async.runtime.await"(%0) : (!async.token) -> ()
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %18 = arith.addi %arg2, %c-9223372036854775808 : index
      scf.yield %18, %17 : index, i1
    }
    default {
      %c0_0 = arith.constant 0 : index
      %15 = arith.subi %arg2, %c0_0 : index
      %false = arith.constant false
      %16 = arith.andi %arg3, %false : i1
      scf.yield %15, %16 : index, i1
    }
    %c1_1 = arith.constant 1 : index
    %19 = arith.cmpi ule, %13, %c1_1 : index
    %20 = arith.xori %19, %14 : i1
    scf.yield %20 : i1
  }
  %false_2 = arith.constant false
  %c2_i8 = arith.constant 2 : i8
  cf.br ^bb1(%c2_i8, %11 : i8, i1)
^bb3:
  %c2_i8_3 = arith.constant 2 : i8
  %21 = arith.divsi %6, %c2_i8_3 : i8
  %22 = arith.andi %arg0, %7 : i1
  %c6 = arith.constant 6 : index
  %23, %24, %25 = call @f1(%arg4, %c6) : (f32, index) -> (index, index, f32)
  call @external4(%25, %0) : (f32, !async.token) -> ()
  %26 = arith.index_cast %23 : index to i8
  %27 = arith.addi %c0_i8, %arg1 : i8
  %28 = arith.xori %26, %c0_i8 : i8
  %29 = arith.index_castui %24 : index to i8
  %c3_i8 = arith.constant 3 : i8
  %30 = arith.remsi %29, %c3_i8 : i8
  %31 = arith.addi %21, %30 : i8
  cf.br ^bb1(%31, %22 : i8, i1)
^bb4:
  %false_4 = arith.constant false
  "async.runtime.await"(%0) : (!async.token) -> ()
  "async.runtime.await"(%0) : (!async.token) -> ()
  %32 = arith.ori %false_4, %arg0 : i1
  %33 = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%33) : (!async.token) -> ()
  %34, %35 = call @external3(%33) : (!async.token) -> (index, i1)
  %36 = arith.andi %5, %32 : i1
  %37 = arith.xori %36, %9 : i1
  call @external8() : () -> ()
  %38 = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%38) : (!async.token) -> ()
  %c255 = arith.constant 255 : index
  %c1_5 = arith.constant 1 : index
  %39 = arith.xori %arg1, %arg1 : i8
  %40 = arith.cmpi sge, %8, %arg1 : i8
  scf.if %40 {
    "async.runtime.await"(%2) : (!async.value<f32>) -> ()
  } else {
    func.call @external2(%40) : (i1) -> ()
    "async.runtime.await"(%38) : (!async.token) -> ()
  }
  %41 = arith.index_cast %39 : i8 to index
  %42 = arith.andi %41, %34 : index
  %43 = arith.maxui %42, %c1_5 : index
  %c1_i8 = arith.constant 1 : i8
  %c-2_i8 = arith.constant -2 : i8
  %44, %45, %46 = scf.for %arg7 = %c0_i8 to %c1_i8 step %c1_i8 iter_args(%arg8 = %36, %arg9 = %4, %arg10 = %c-2_i8) -> (i1, i1, i8) : i8 {
    %47, %48, %49 = scf.index_switch %43 -> i1, i1, i8
    case 0 {
      %55 = arith.andi %9, %9 : i1
      %56, %57 = func.call @external1(%arg0) : (i1) -> (i1, i8)
      func.call @external2(%56) : (i1) -> ()
      %c7_i8 = arith.constant 7 : i8
      %58 = arith.select %55, %c7_i8, %57 : i8
      scf.yield %true, %55, %58 : i1, i1, i8
    }
    default {
      %50 = arith.xori %9, %37 : i1
      %51 = arith.addi %8, %arg1 : i8
      %52 = arith.subi %51, %39 : i8
      %53 = arith.ori %32, %50 : i1
      %54 = arith.addi %52, %c0_i8 : i8
      scf.yield %50, %53, %54 : i1, i1, i8
    }
    scf.yield %arg8, %48, %49 : i1, i1, i8
  }
  %59 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%59) : (!async.value<f32>) -> ()
  "async.runtime.await"(%59) : (!async.value<f32>) -> ()
  cf.cond_br %arg3, ^bb5, ^bb5
^bb5:
  "async.runtime.await"(%38) : (!async.token) -> ()
  %60 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%60) : (!async.value<f32>) -> ()
  %61 = arith.addi %8, %8 : i8
  "async.runtime.await"(%60) : (!async.value<f32>) -> ()
  "async.runtime.await"(%38) : (!async.token) -> ()
  %62 = arith.andi %arg0, %9 : i1
  %63 = arith.ori %false_4, %62 : i1
  %c1_i8_6 = arith.constant 1 : i8
  %64 = arith.cmpi ule, %61, %c1_i8_6 : i8
  cf.switch %8 : i8, [
    default: ^bb6,
    1: ^bb11
  ]
^bb6:
  %65 = arith.xori %64, %63 : i1
  %66 = arith.xori %65, %37 : i1
  "async.runtime.await"(%38) : (!async.token) -> ()
  cf.cond_br %63, ^bb7, ^bb9
^bb7:
  cf.cond_br %65, ^bb8, ^bb10
^bb8:
  cf.br ^bb10
^bb9:
  cf.br ^bb10
^bb10:
  %67 = arith.xori %66, %63 : i1
  %68 = arith.ori %67, %37 : i1
  %69 = arith.xori %68, %63 : i1
  %70 = arith.select %69, %0, %0 : !async.token
  "async.runtime.await"(%70) : (!async.token) -> ()
  %71 = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%71) : (!async.token) -> ()
  "async.runtime.await"(%71) : (!async.token) -> ()
  %72 = arith.andi %false_4, %37 : i1
  %73 = arith.xori %72, %68 : i1
  "async.runtime.await"(%33) : (!async.token) -> ()
  %74 = arith.addi %43, %42 : index
  %75 = arith.minui %74, %43 : index
  %76 = arith.minui %74, %43 : index
  %77 = arith.addi %43, %75 : index
  %78 = arith.ori %arg2, %c1_5 : index
  %79 = arith.remui %76, %78 : index
  %80 = arith.cmpi ult, %34, %79 : index
  %81 = arith.xori %80, %73 : i1
  return %81, %45, %46 : i1, i1, i8
^bb11:
  cf.br ^bb12
^bb12:
  cf.br ^bb11
}
