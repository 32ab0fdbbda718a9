// Known ops, with flags, attributes and types that generated programs do not have.

func.func @flags(%i: i32, %f: f32, %d: f64) {
  %0 = arith.addi %i, %i overflow<nsw, nuw> {x.a} : i32
  %1 = arith.shli %i, %i overflow<none> : i32
  %2 = arith.trunci %i overflow<nuw> : i32 to i8
  %3 = arith.divsi %i, %i exact : i32
  %4 = arith.mulf %f, %f fastmath<nnan,ninf> : f32
  %5 = arith.negf %f fastmath<fast> : f32
  %6 = arith.cmpf uno, %f, %f fastmath<none> : f32
  %7 = arith.extf %f fastmath<contract> : f32 to f64
  %8 = arith.subi %i, %i {overflowFlags = #arith.overflow<nsw>} : i32
  %9 = arith.cmpi "ult", %i, %i {x.b = 1} : i32
  %10 = "arith.addf"(%f, %f) <{fastmath = #arith<fastmath<afn>>}> : (f32, f32) -> f32
  %11 = "arith.truncf"(%d) <{roundingmode = 1 : i32}> : (f64) -> f32
  return
}

// -----
func.func @optional_flags(%f: f32, %d: f64) {
  %0 = arith.extf %f fastmath<none> : f32 to f64
  %1 = arith.truncf %d fastmath<none> : f64 to f32
  return
}

// -----
func.func @constants() {
  %0 = arith.constant 255 : i8
  %1 = arith.constant -1 : i1
  %2 = arith.constant 0xFFFFFFFFFFFFFFFF : i64
  %3 = arith.constant -9223372036854775808 : index
  %4 = arith.constant 0x7FC00001 : f32
  %5 = arith.constant -0.0 : f64
  %6 = arith.constant 4.9406564584124654E-324 : f64
  %7 = arith.constant 1.0e50 : f32
  %8 = arith.constant 1.00000005960464477539062500001 : f32
  %9 = arith.constant {x.a} 0.1 : f16
  %10 = arith.constant 18446744073709551616 : i65
  %11 = arith.constant 7
  %12 = arith.constant 7.5
  %13 = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %14 = arith.constant 0x00000001 : f32
  %15 = arith.constant 0 : i0
  %16 = arith.constant dense<0> : memref<2xi8>
  %17 = ub.poison : vector<2xi1>
  %18 = "ub.poison"() <{value = #ub.poison}> : () -> i32
  return
}

// -----
#one = 1 : i32
#table = dense<1> : tensor<2xi32>
!int = i32
func.func @aliased_constants() {
  %0 = arith.constant #one
  %1 = arith.constant #table
  %2 = arith.constant 2 : !int
  %3 = "arith.constant"() <{value = #table}> : () -> tensor<2x!int>
  return
}

// -----
func.func @shaped(%v: vector<2x[4]xi32>, %t: tensor<?xf16, "e">, %u: tensor<*xi8>, %z: vector<i64>, %c: i1,
                  %m: memref<2xi32>, %w: i128) {
  %0 = arith.cmpi slt, %v, %v : vector<2x[4]xi32>
  %1 = arith.select %0, %v, %v : vector<2x[4]xi1>, vector<2x[4]xi32>
  %2 = arith.select %c, %t, %t {x.a} : tensor<?xf16, "e">
  %3 = arith.cmpf olt, %t, %t : tensor<?xf16, "e">
  %4 = arith.cmpi eq, %u, %u : tensor<*xi8>
  %5 = arith.cmpi eq, %z, %z : vector<i64>
  %6 = arith.sitofp %v : vector<2x[4]xi32> to vector<2x[4]xbf16>
  %7 = arith.index_cast %m : memref<2xi32> to memref<2xindex>
  %8 = arith.bitcast %m : memref<2xi32> to memref<2xf32>
  %9 = arith.trunci %w : i128 to i1
  return
}

// -----
#layout = affine_map<(i)[s] -> (i + s)>
func.func @buffers(%n: index, %f: f32, %u: memref<*xf32>) {
  %0 = memref.alloc(%n)[%n] {alignment = 64 : i64} : memref<?xf32, #layout, 1>
  %1 = memref.alloca() {alignment = 8, x.a} : memref<f32, #gpu.address_space<private>>
  %2 = memref.load %0[%n] {nontemporal = true, alignment = 4} : memref<?xf32, #layout, 1>
  memref.store %f, %1[] {nontemporal = false} : memref<f32, #gpu.address_space<private>>
  %3 = memref.cast %u : memref<*xf32> to memref<4x?xf32>
  %4 = memref.dim {x.b} %u, %n : memref<*xf32>
  %5 = memref.subview %3[1, %n] [1, 2] [1, %n] {x.c} : memref<4x?xf32> to memref<2xf32, strided<[?], offset: ?>>
  %6 = memref.reinterpret_cast %u to offset: [0], sizes: [], strides: [] : memref<*xf32> to memref<f32>
  %7:6 = memref.extract_strided_metadata %3 : memref<4x?xf32> -> memref<f32>, index, index, index, index, index {x.d}
  %8 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  memref.copy %u, %u {x.e} : memref<*xf32> to memref<*xf32>
  %9 = bufferization.clone %u {x.f} : memref<*xf32> to memref<*xf32>
  %10 = memref.alloc() : memref<2xf32>
  %11 = memref.realloc %10(%n) {alignment = 16} : memref<2xf32> to memref<?xf32>
  %12 = bufferization.dealloc retain (%u : memref<*xf32>) {x.g}
  memref.dealloc %u {x.h} : memref<*xf32>
  return
}

// -----
func.func @switches(%b: i1, %i: i8, %l: i64, %n: index) {
  cf.assert %b, "größe \22" {x.a}
  cf.switch %b : i1, [default: ^a, 1: ^a, 0: ^b(%i : i8)] {x.b}
^a:
  cf.switch %i : i8, [default: ^b(%i : i8), 255: ^a, -128: ^a]
^b(%0: i8):
  cf.switch %l : i64, [default: ^c, -9223372036854775808: ^a, 9223372036854775807: ^a]
^c:
  "cf.switch"(%i)[^d, ^a, ^a] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<3> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^d:
  "cf.cond_br"(%b)[^e, ^a] <{branch_weights = array<i32: 1, 9>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^e:
  cf.switch %i : i8, [default: ^f]
^f:
  %1:2 = scf.index_switch %n {x.c} -> i1, i8
  case -1 {
    scf.yield {x.d} %b, %i : i1, i8
  }
  default {
    scf.yield %b, %i : i1, i8
  }
  scf.index_switch %n
  default {
    scf.yield
  }
  return
}

// -----
func.func @regions(%b: i1, %i: i16, %f: (i1) -> i1) {
  scf.for %k = %i to %i step %i : i16 {
    scf.yield {x.a}
  } {x.b}
  %0 = scf.if %b -> ((i1) -> i1) {
    scf.yield %f : (i1) -> i1
  } else {
    scf.yield %f : (i1) -> i1
  } {x.c}
  scf.if %b {
  } else {
  }
  %1 = scf.while : () -> i16 {
    scf.condition(%b) {x.d} %i : i16
  } do {
  ^bb0(%a: i16):
    scf.yield
  } attributes {x.e}
  scf.execute_region no_inline {
    scf.yield
  } {x.f}
  memref.alloca_scope {
  } {x.g}
  "scf.for"(%i, %i, %i) <{unsignedCmp}> ({
  ^bb0(%k: i16):
    scf.yield
  }) : (i16, i16, i16) -> ()
  return
}

// -----
#lower = affine_map<(d)[s] -> (d, s - 1)>
func.func @affine(%m: memref<?x?xf32>, %n: index, %z: memref<f32>) {
  affine.for %i = -3 to %n step 2 {
    affine.for %j = max #lower(%i)[%n] to min affine_map<()[a] -> (a, 9)>()[%n] {
      %0 = affine.load %m[%j * 2 - %i, (symbol(%n) + %j) floordiv 4 mod 3] {x.a} : memref<?x?xf32>
      affine.store %0, %m[%i, %i] : memref<?x?xf32>
      affine.store %0, %m[-%n, symbol(%n)] : memref<?x?xf32>
      affine.store %0, %z[] : memref<f32>
      %1 = "affine.load"(%m, %i, %j) <{map = affine_map<(a, b) -> (b, a)>}> : (memref<?x?xf32>, index, index) -> f32
      %2 = "affine.load"(%m, %i, %i) <{map = affine_map<(d0, d1) -> (d0, d1)>}> : (memref<?x?xf32>, index, index) -> f32
      %3 = "affine.load"(%m, %i, %j) <{map = affine_map<(d0, d1) -> (0, d0)>}> : (memref<?x?xf32>, index, index) -> f32
      %4 = "affine.load"(%m, %i, %j) <{map = affine_map<(d1, d0) -> (d0, d1)>}> : (memref<?x?xf32>, index, index) -> f32
      %5 = affine.apply affine_map<(d0) -> (d0 ceildiv 2)>(%i) {x.b}
      %6 = affine.apply affine_map<() -> (0x10)>()
    } {x.c}
  }
  affine.for %i = affine_map<() -> (1 + 2)>() to affine_map<(d0) -> (d0)>(%n) {
  }
  return
}

// -----
func.func @omp(%n: i32) {
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {x.a}
    omp.terminator
  } {x.b}
  return
}
