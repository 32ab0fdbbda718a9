// Text that irfuzz reads only after the tool has turned it into generic syntax.

func.func @spellings(%m: memref<4xf32, 0>, %p: !llvm.struct<(i32,i32)>) -> (memref<4xf32, affine_map<(i) -> (i)>>, !llvm.struct<(i32, i32)>) {
  return %m, %p : memref<4xf32>, !llvm.struct<( i32, i32 )>
}

// -----
func.func @clauses(%d: f64, %b: i1, %n: index, %w: i128, %i: i32) {
  %0 = arith.truncf %d downward : f64 to f32
  %1 = ub.poison <#ub.poison> : i32
  scf.for unsigned %k = %i to %i step %i : i32 {
  }
  affine.for %k loc("k") = 0 to 4 {
  }
  %2 = constant @clauses : (f64, i1, index, i128, i32) -> ()
  %3 = builtin.unrealized_conversion_cast to i32
  cf.cond_br %b weights([1, 2]), ^a, ^b
^a:
  cf.switch %w : i128, [default: ^b, 5: ^a]
^b:
  return
}

// -----
#file = #llvm.di_file<"a.c" in "/größe">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#scope = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition>
#variable = #llvm.di_local_variable<scope = #scope, name = "v">
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func weak hidden unnamed_addr fastcc @f(%a: i32, %c: i1, %s: !llvm.struct<"node", (ptr, array<2 x struct<(i8)>>)>) {
  llvm.intr.dbg.value #variable = %a : i32 loc(fused<#scope>["a.c":1:1])
  llvm.cond_br %c weights([1, 2]), ^a, ^b {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^a:
  llvm.br ^b {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^b:
  llvm.switch %a : i32, ^a [1: ^c(%a : i32)]
^c(%0: i32):
  llvm.return
}
llvm.mlir.global internal @g() : i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %0 : i32
}

// -----
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#same = affine_map<(i, j) -> (i, j)>
func.func @sparse(%a: tensor<?x?xf32, #csr>, %b: tensor<?x?xf32>, %q: tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:-1>>) -> tensor<?x?xf32> {
  %c = arith.cmpf olt, %a, %a : tensor<?x?xf32, #csr>
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x?xf32, #csr>) outs(%b : tensor<?x?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----
module attributes {gpu.container_module, dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func private @helper(i32)
  gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
    func.func private @helper()
    gpu.func @kernel() workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>>) kernel {
      func.call @helper() : () -> ()
      gpu.return
    }
  }
}

// -----
func.func @parallel(%n: index, %f: f32, %m: memref<?xf32>, %i: i32) {
  %0 = scf.parallel (%k) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  affine.parallel (%k) = (0) to (4) {
    affine.if affine_set<(d) : (d - 1 >= 0)>(%k) {
      affine.store %f, %m[%k] : memref<?xf32>
    }
  }
  omp.parallel num_threads(%i : i32) {
    omp.wsloop nowait {
      omp.simd {
        omp.loop_nest (%a, %b) : i32 = (%i, %i) to (%i, %i) inclusive step (%i, %i) collapse(2) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  return
}

// -----
func.func @exits(%b: i1, %i: i32) -> i32 {
  memref.alloca_scope {
    "x.leave"() : () -> ()
  }
  omp.parallel {
    omp.terminator
  }
  %0 = math.absi %i : i32
  return %0 : i32
}

// -----
llvm.func @no_result(%i: i32) -> !llvm.void {
  %0 = llvm.add %i, %i : i32
  llvm.return
}

// -----
func.func @hidden_callee() {
  "x.holder"() ({
    func.func private @hidden_callee(i32)
    %0 = math.absi %1 : i32
    %1 = arith.constant 0 : i32
    func.call @hidden_callee() : () -> ()
  }, {}) : () -> ()
  return
}
