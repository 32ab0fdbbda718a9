// Modules, symbols, regions, blocks and names.

module @outer attributes {x.version = 1 : i32, sym_visibility = "public"} {
  module @"inner one" {
    func.func nested @"f\22 größe"() {
      return
    }
    func.func public @g() {
      call @"f\22 größe"() : () -> ()
      func.call @"g"() : () -> ()
      func.return
    }
  }
  module {
  }
  builtin.module attributes {sym_name = "late", sym_visibility = "private"} {
    func.func private @g(i32)
  }
}

// -----
module {
  module {
    module {
    }
  }
}

// -----
module {
}
module {
}

// -----
module {
  module @only {
  }
}

// -----
// Nothing but a comment.

// -----
"builtin.module"() ({
^bb0:
}) {x.a} : () -> ()

// -----
%0 = "x.use"(%1) : (i32) -> i32
%1 = arith.addi %0, %1 : i32
func.func @beside(%a: i32) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  return %c1_i32 : i32
}
%c = arith.constant 1 : i32

// -----
func.func @graph() {
  "x.graph"() ({
    %a = "x.node"(%b#1, %a) : (i1, i32) -> i32
    "x.nested"() ({
      "x.use"(%b#0) : (f32) -> ()
    }) : () -> ()
    %b:2 = "x.node"(%a) : (i32) -> (f32, i1)
  }, {
  }, {
  ^empty:
  }, {
  ^entry(%a: i32):
    "x.jump"(%a, %a)[^exit, ^exit] : (i32, i32) -> ()
  ^exit(%b: i32):
    "x.end"() : () -> ()
  }) : () -> ()
  return
}

// -----
func.func @results() -> (i32, i32, i32) {
  %a:2, %b, %c-d.e$:1 = "x.four"() : () -> (i32, i32, i32, i1)
  "x.unnamed"() : () -> (i32, i32)
  cf.cond_br %c-d.e$#0, ^1(%a#1 : i32), ^a-b
^a-b:
  cf.br ^1(%a : i32)
^1(%0: i32):
  return %a#0, %0, %b#0 : i32, i32, i32
}

// -----
func.func @labelled(i32) -> i32 {
^entry(%a: i32):
  return %a : i32
^unreachable:
  %0 = arith.addi %1, %1 : i32
  %1 = arith.addi %0, %a : i32
  cf.br ^unreachable
}

// -----
func.func @slots(%a: i32 {x.a = 1, x.b = "),"}, %b: f32, %c: (i1) -> i1 {x.c}) -> (i32, f32 {x.d = [{}]})
    attributes {no_inline, x.e} {
  %0:2 = call @slots(%a, %b, %c) {no_inline, x.f, arg_attrs = [{x.g}, {}, {}]} : (i32, f32, (i1) -> i1) -> (i32, f32)
  return {x.h} %0#0, %0#1 : i32, f32
}
func.func private @external(%named: i32 {x.a}) -> ((i32) -> i32)
"func.func"() <{sym_name = "blank", function_type = (i32) -> (), sym_visibility = "private", arg_attrs = [{}]}> ({
}) : () -> ()

// -----
!signature = (i32) -> i32
#name = "aliased"
#callee = @aliased
#private = "private"
#slot = {x.a}
"func.func"() <{sym_name = #name, function_type = !signature, sym_visibility = #private, arg_attrs = [#slot]}> ({
^bb0(%a: i32):
  %0 = "func.call"(%a) <{callee = #callee}> : !signature
  "func.return"(%0) : (i32) -> ()
}) : () -> ()

// -----
"x.table"() ({
  func.func private @f()
  func.func @g() {
    "x.return"() : () -> ()
  }
  "x.end"() : () -> ()
}) : () -> ()
func.func @outer() {
  "x.holder"() ({
    func.func private @outer(i32)
    "x.end"() : () -> ()
  }) : () -> ()
  builtin.module {
    func.func private @inner()
  }
  return
}

// -----
func.func @foreign_exits(%c: i1) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    "x.leave"() : () -> ()
  ^b:
    %1 = arith.constant 0 : i32
    scf.yield %1 : i32
  }
  llvm.return %0 : i32
}

// -----
llvm.func @plain(%a: i32, %p: !llvm.ptr {llvm.noalias}) -> !llvm.struct<(i32, ptr)> attributes {dso_local} {
  llvm.unreachable
}
llvm.func internal @linked() {
  llvm.br ^next
^next:
  llvm.return
}
llvm.func @external(!llvm.array<2 x i8>, vector<2xf32>) -> !llvm.ptr<1> attributes {sym_visibility = "private"}
"llvm.func"() <{sym_name = "generic", function_type = !llvm.func<void (ptr, struct<"s", (i8)>)>}> ({
}) : () -> ()
"llvm.func"() <{sym_name = "variadic", function_type = !llvm.func<i32 (ptr, ...)>}> ({
}) : () -> ()
