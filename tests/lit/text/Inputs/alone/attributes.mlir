// Aliases, locations, resources, and each sort of builtin type and attribute.

#map = affine_map<(i, j)[n] -> (i * 4 + n, j floordiv 2)>
#set = affine_set<(i)[n] : (i >= 0, n - i - 1 >= 0, i <= 7, i mod 2 == 0)>
#both = [#map, #set, {inner = #map}]
#with-dash = 3 : i8
!buffer = memref<4x4xf32, #map, 2>
!pair = tuple<!buffer, (i32) -> (() -> ())>
!callback = (!buffer) -> !pair
func.func private @aliased(!buffer, !pair, !callback) -> !callback attributes {x.all = #both, x.dash = #with-dash}
%0 = "x.make"() : () -> !buffer
%1 = "x.use"(%0) : !callback

// -----
#early = loc("a.c":1:2)
func.func @located(%a: i32 loc(#early), %b: i1 {x.y} loc(#late)) -> i32 {
  cf.br ^next(%a : i32) loc(callsite(#early at "b.c":3:4 to 5:6))
^next(%c: i32 loc("c"("d.c":7:8))):
  %0 = arith.addi %c, %c : i32 loc(fused<"why">["x", #early])
  "x.note"() {where = loc(fused<{depth = 1}>[unknown, "//"])} : () -> () loc(unknown)
  scf.if %b {
    scf.yield loc(#late)
  } loc(#late)
  return %0 : i32 loc(#late)
} loc(#late)
#late = loc("late"(#early))

// -----
func.func @resource() -> tensor<2xi32> {
  %0 = arith.constant dense_resource<weights> : tensor<2xi32>
  "x.use"() {w = dense_resource<"odd name"> : tensor<1xi8>} : () -> ()
  return %0 : tensor<2xi32>
}
{-#
  dialect_resources: {
    builtin: {
      // A comment.
      weights: "0x040000000100000002000000",
      "odd name": "0x0100000007"
    }
  },
  external_resources: {
    mlir_reproducer: {pipeline: "builtin.module(func.func(cse{a=1}))", disable_threading: true, verify_each: false}
  }
#-}

// -----
#shared = distinct[7]<"x">
"x.distinct"() {a = #shared, b = distinct[7]<"x">, c = distinct[8]<>, d = distinct[9]<[#shared]>} : () -> ()

// -----
"x.numbers"() {
  a = -0.0 : f32, b = 0x7FC00001 : f32, c = 1.0e-45 : f32, d = 0xFFF0000000000000 : f64, e = 1. : bf16,
  f = 0x7E : f8E4M3FN, g = 1.5 : tf32, h = 2.0 : f80, i = 340282366920938463463374607431768211455 : i128,
  j = 255 : ui8, k = -128 : si8, l = 0 : i0, m = 0x10, n = 1.0E+10, o = - 4 : index, p = 1.0 : f4E2M1FN
} : () -> ()

// -----
"x.elements"() {
  a = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>, b = dense<> : tensor<0x4xf32>,
  c = dense<(1.0, -2.0)> : tensor<complex<f32>>, d = dense<"0x0100000002000000"> : vector<2xi32>,
  e = dense<["a>", "b//]"]> : tensor<2x!x.string>, f = sparse<[[0, 1]], [7]> : tensor<2x2xi8>,
  g = array<i1: true, false>, h = array<f32>, i = array<f64: -1.5e-3, 0x7FF0000000000000>,
  j = dense<true> : vector<[4]x2xi1>, k = sparse<> : tensor<4xf32>, l = strided<[?, -1], offset: ?>,
  m = dense<[1, // one
             2]> : vector<2xindex>
} : () -> ()

// -----
"x.strings"() {
  a = "quote \" slash \\ tab \t line \n byte \00\FF", b = "größe 大小 // no comment", c = "typed" : !x.string,
  "with space" = 1, "\22" = unit, "größe", d = "", e = @"a b"::@c::@"\0A", f = {}, g = [], h = [unit, i32, @a],
  i = {"k k" = {z, a = [[]]}}, true = false, loc = 1, x.y$z = none
} : () -> ()

// -----
"x.dialect"() {
  a = #x.plain, b = #x<"opaque > text">, c = #x.body<a -> b, [1, {2}], "}">, d = #x.typed<1> : i32,
  e = !x.type<  spaces   matter  >, f = #x<word other>, g = #x.url<http://example>, h = !x<"t">,
  i = #x.lines<1,
               2>, j = #x.ref<@a::@b, %c, ^d, 'e', ?, *, |, +, =>, k = [#x.a, #x.b<>]
} : () -> ()

// -----
func.func private @types(tensor<*xf32>, memref<*xi8, 3>, tensor<?x0x4xi1, "encoding">, vector<f32>,
                         vector<2x[4]x[8]xbf16>, memref<0xf32>, memref<0x0xi1>, tensor<4 x ? x index>,
                         tuple<>, complex<i7>, none, memref<2xmemref<?xvector<2xf16>>>, i1000, si1, ui64,
                         memref<4xf32, strided<[2], offset: 1>, #gpu.address_space<workgroup>>,
                         memref<4xf32, {space = "a"}>, tensor<2x!x.t<3>, [1, 2]>, memref<f32, 1 : i32>,
                         f8E5M2, f6E3M2FN, f128, () -> (), (i1) -> ((i1) -> i1))

// -----
"x.properties"() <{b = 1, a = [2]}> {b = 3} : () -> ()
"x.whole"() <[1, 2]> : () -> ()
"x.scalar"() <1 : i8> : () -> ()
"x.dialect"() <#x.y<z>> : () -> ()
"x.empty"() <{}> : () -> ()
"x.unit"() <{flag}> : () -> ()
"x.odd \22name"() : () -> ()

// -----
#properties = {a = 1}
"x.aliased"() <#properties> : () -> ()
