func.func private @f1(%arg0: !async.token, %arg1: !async.token) -> (i1, i1, index) {
  "async.runtime.await"(%arg0) : (!async.token) -> ()
  %c6_i16 = arith.constant 6 : i16
  %c8_i16 = arith.constant 8 : i16
  %c0 = arith.constant 0 : index
  %c-2 = arith.constant -2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c63 = arith.constant 63 : index
  %0 = arith.shrsi %c4, %c63 : index
  %1 = arith.andi %c-2, %c3 : index
  %2 = arith.cmpi ne, %1, %1 : index
  cf.cond_br %2, ^bb2, ^bb1
^bb1:
  %c0_i16 = arith.constant 0 : i16
  %false = arith.constant false
  cf.br ^bb3(%c0_i16, %false : i16, i1)
^bb2:
  %c1 = arith.constant 1 : index
  %c1_i16 = arith.constant 1 : i16
  %3 = arith.cmpi sle, %1, %c4 : index
  cf.br ^bb3(%c6_i16, %3 : i16, i1)
^bb3(%4: i16, %5: i1):
  cf.cond_br %5, ^bb5, ^bb4
^bb4:
  %6 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%6) : (!async.value<f32>) -> ()
  %true = arith.constant true
  %7 = arith.xori %5, %true : i1
  "async.runtime.await"(%6) : (!async.value<f32>) -> ()
  cf.br ^bb6(%7 : i1)
^bb5:
  %false_0 = arith.constant false
  %8 = arith.andi %false_0, %false_0 : i1
  %true_1 = arith.constant true
  cf.br ^bb6(%true_1 : i1)
^bb6(%9: i1):
  %false_2 = arith.constant false
  %c1_3 = arith.constant 1 : index
  %10 = arith.subi %1, %c1_3 : index
  %11 = arith.index_castui %4 : i16 to index
  %12 = arith.addi %11, %10 : index
  %c1_i16_4 = arith.constant 1 : i16
  %13, %14, %15 = scf.for %arg2 = %c0 to %1 step %c1_3 iter_args(%arg3 = %12, %arg4 = %c1_i16_4, %arg5 = %false_2) -> (index, i16, i1) {
    %16 = arith.index_cast %arg3 : index to i16
    %c3_i16 = arith.constant 3 : i16
    %17 = arith.remsi %c8_i16, %c3_i16 : i16
    %18 = arith.addi %16, %17 : i16
    %19 = arith.addi %16, %18 : i16
    %false_5 = arith.constant false
    %20 = arith.xori %false_5, %false_5 : i1
    %21 = arith.subi %arg2, %arg3 : index
    scf.yield %21, %19, %20 : index, i16, i1
  }
  %c0_i16_6 = arith.constant 0 : i16
  %22 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%22) : (!async.value<f32>) -> ()
  "async.runtime.await"(%22) : (!async.value<f32>) -> ()
  %c5_i16 = arith.constant 5 : i16
  %23 = arith.ori %c5_i16, %c1_i16_4 : i16
  %24 = arith.ceildivui %14, %23 : i16
  "async.runtime.await"(%arg0) : (!async.token) -> ()
  %25 = arith.index_cast %24 : i16 to index
  %26 = arith.index_castui %25 : index to i16
  %27 = arith.cmpi uge, %26, %c0_i16_6 : i16
  %28 = arith.select %9, %9, %15 : i1
  %29 = arith.ori %27, %28 : i1
  %30 = arith.shli %0, %c63 : index
  %31 = arith.cmpi ugt, %30, %c0 : index
  %32 = arith.xori %31, %29 : i1
  %33 = arith.ori %27, %32 : i1
  %34 = arith.andi %15, %31 : i1
  return %33, %34, %13 : i1, i1, index
}
func.func private @external1(i16)
func.func private @external2(index)
func.func private @external4(i1)
func.func @either(%arg0: i1) -> (i1, i1, index) {
  %0 = "async.runtime.create"() : () -> !async.token
  "async.runtime.set_available"(%0) : (!async.token) -> ()
  %1 = arith.index_cast %arg0 : i1 to index
  %c5 = arith.constant 5 : index
  %2 = arith.cmpi slt, %1, %c5 : index
  %3 = arith.index_castui %1 : index to i16
  %4 = arith.muli %3, %3 : i16
  %5, %6, %7, %8 = scf.if %2 -> (i1, !async.token, !async.token, i1) {
    %9 = "async.runtime.create"() : () -> !async.token
    "async.runtime.set_available"(%9) : (!async.token) -> ()
    %10 = arith.andi %arg0, %arg0 : i1
    %11 = arith.xori %arg0, %10 : i1
    %12 = arith.andi %arg0, %11 : i1
    %13 = arith.xori %12, %arg0 : i1
    %14 = arith.xori %11, %13 : i1
    %15 = arith.xori %12, %14 : i1
    %16 = arith.xori %14, %15 : i1
    %17 = arith.select %16, %0, %9 : !async.token
    %true = arith.constant true
    scf.yield %true, %9, %17, %12 : i1, !async.token, !async.token, i1
  } else {
    %false = arith.constant false
    %18 = arith.ori %false, %false : i1
    "async.runtime.await"(%0) : (!async.token) -> ()
    %true_0 = arith.constant true
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %19 = arith.index_cast %1 : index to i16
    %20 = arith.addi %19, %3 : i16
    %21 = scf.for %arg1 = %c2 to %c4 step %c1 iter_args(%arg2 = %20) -> (i16) {
      %22 = arith.muli %arg2, %arg2 : i16
      %23 = arith.xori %arg2, %22 : i16
      %c7 = arith.constant 7 : index
      %24 = arith.floordivsi %1, %c7 : index
      func.call @external2(%24) : (index) -> ()
      func.call @external1(%22) : (i16) -> ()
      %25 = arith.index_castui %23 : i16 to index
      %26 = arith.index_cast %4 : i16 to index
      %27 = arith.minsi %26, %25 : index
      %c0 = arith.constant 0 : index
      %28 = arith.shrsi %arg1, %c0 : index
      %29 = arith.xori %27, %28 : index
      func.call @external2(%29) : (index) -> ()
      scf.yield %arg2 : i16
    }
    %30 = arith.index_castui %18 : i1 to index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %31 = arith.cmpi uge, %30, %c9223372036854775807 : index
    %32 = arith.xori %true_0, %31 : i1
    %33 = "async.runtime.create"() : () -> !async.token
    "async.runtime.set_available"(%33) : (!async.token) -> ()
    "async.runtime.await"(%33) : (!async.token) -> ()
    %34 = "async.runtime.create"() : () -> !async.token
    "async.runtime.set_available"(%34) : (!async.token) -> ()
    func.call @external4(%32) : (i1) -> ()
    %35 = arith.xori %18, %arg0 : i1
    scf.yield %true_0, %0, %34, %35 : i1, !async.token, !async.token, i1
  }
  %36 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%36) : (!async.value<f32>) -> ()
  "async.runtime.await"(%36) : (!async.value<f32>) -> ()
  %37 = scf.if %5 -> (!async.token) {
    "async.runtime.await"(%6) : (!async.token) -> ()
    %38 = "async.runtime.create"() : () -> !async.token
    "async.runtime.set_available"(%38) : (!async.token) -> ()
    %39 = "async.runtime.create"() : () -> !async.value<f32>
    "async.runtime.set_available"(%39) : (!async.value<f32>) -> ()
    "async.runtime.await"(%39) : (!async.value<f32>) -> ()
    scf.yield %38 : !async.token
  } else {
    scf.yield %0 : !async.token
  }
  %40 = "async.runtime.create"() : () -> !async.value<f32>
  "async.runtime.set_available"(%40) : (!async.value<f32>) -> ()
  "async.runtime.await"(%40) : (!async.value<f32>) -> ()
  %c2_i16 = arith.constant 2 : i16
  %41 = arith.shrsi %4, %c2_i16 : i16
  %42, %43, %44 = call @f1(%6, %37) : (!async.token, !async.token) -> (i1, i1, index)
  "async.runtime.await"(%7) : (!async.token) -> ()
  %45 = arith.xori %8, %43 : i1
  return %45, %42, %44 : i1, i1, index
}
