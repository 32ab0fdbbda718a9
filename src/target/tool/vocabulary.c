// Which of the known ops an mlir-opt accepts. It is shown a small function for each op or group of
// ops, spelled as irfuzz writes them, all in one run.
#include "target/tool/tool.h"
#include "text/mlir.h"

// Each is the body of a function with these arguments.
#define ARGUMENTS "(%c: i1, %i: i32, %l: i64, %n: index, %f: f32, %d: f64, %m: memref<4xi32>)"

// Every start-up pays for each row, so ops that came with their dialect share one.
static const char *const bodies[] = {
    "func.call @other() : () -> ()",
    "cf.br ^a\n ^a: cf.cond_br %c, ^a, ^b\n ^b: cf.assert %c, \"\"\n"
    "cf.switch %i : i32, [default: ^a, 1: ^c]\n ^c:",

    "scf.if %c {}\n scf.for %k = %n to %n step %n {}\n scf.execute_region { scf.yield }\n"
    "scf.while : () -> () { scf.condition(%c) } do { scf.yield }",
    "scf.index_switch %n case 1 { scf.yield } default { scf.yield }",

    "%0 = arith.constant 1 : i32\n %1 = arith.negf %f : f32\n %2 = arith.cmpi eq, %i, %i : i32\n"
    "%3 = arith.cmpf oeq, %f, %f : f32\n %4 = arith.select %c, %i, %i : i32\n"
    "%5 = arith.extsi %i : i32 to i64\n %6 = arith.extui %i : i32 to i64\n"
    "%7 = arith.trunci %l : i64 to i32\n %8 = arith.index_cast %i : i32 to index\n"
    "%9 = arith.extf %f : f32 to f64\n %10 = arith.truncf %d : f64 to f32\n"
    "%11 = arith.sitofp %i : i32 to f32\n %12 = arith.uitofp %i : i32 to f32\n"
    "%13 = arith.fptosi %f : f32 to i32\n %14 = arith.fptoui %f : f32 to i32\n"
    "%15 = arith.bitcast %f : f32 to i32",
    "%0 = arith.index_castui %i : i32 to index",

    "%0 = memref.alloc() : memref<4xi32>\n %1 = memref.alloca() : memref<4xi32>\n"
    "%2 = memref.load %m[%n] : memref<4xi32>\n memref.store %i, %m[%n] : memref<4xi32>\n"
    "memref.copy %m, %0 : memref<4xi32> to memref<4xi32>\n"
    "%3 = memref.cast %m : memref<4xi32> to memref<?xi32>\n"
    "%4 = memref.dim %m, %n : memref<4xi32>\n memref.dealloc %0 : memref<4xi32>\n"
    "memref.alloca_scope {}",
    "%0 = memref.realloc %m : memref<4xi32> to memref<8xi32>",
    "%0 = memref.subview %m[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>\n"
    "%1 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1]"
    " : memref<4xi32> to memref<2xi32>",
    "%0:4 = memref.extract_strided_metadata %m : memref<4xi32> -> memref<i32>, index, index, "
    "index\n"
    "%1 = memref.extract_aligned_pointer_as_index %m : memref<4xi32> -> index",

    "%0 = bufferization.clone %m : memref<4xi32> to memref<4xi32>",
    "bufferization.dealloc (%m : memref<4xi32>) if (%c)",
    "%0 = ub.poison : i32",
    "ub.unreachable\n ^a:",

    "affine.for %k = 0 to 4 {\n %0 = affine.load %m[%k] : memref<4xi32>\n"
    "affine.store %0, %m[%k] : memref<4xi32>\n %1 = affine.apply affine_map<(d0) -> (d0)>(%k) }",

    "omp.parallel { omp.terminator }",
    "omp.wsloop { omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) { omp.yield } }",
};

static const char llvm_function[] = "llvm.func @lowered(%c: i1) {\n llvm.br ^a\n"
                                    "^a: llvm.cond_br %c, ^b, ^c\n ^b: llvm.unreachable\n"
                                    "^c: llvm.return\n}\n";

static const char *binary_ops(Arena *arena) {
    Text body = {.arena = arena};
    for (size_t kind = 0; kind < OP_KIND_COUNT; kind++) {
        OpForm form = op_table[kind].form;
        if (form == FORM_INT_BINARY || form == FORM_FLOAT_BINARY)
            text_printf(&body, "%%%zu = %s %s\n", kind, op_table[kind].name,
                        form == FORM_INT_BINARY ? "%i, %i : i32" : "%f, %f : f32");
    }
    return text_string(&body);
}

static const char *in_function(Arena *arena, const char *body) {
    return string_printf(arena, "func.func private @other()\nfunc.func @probe%s {\n%s\nreturn\n}\n",
                         ARGUMENTS, body);
}

OpSet tool_accepted_ops(Tool *tool, Arena *arena) {
    StringList probes = {0};
    vec_push(arena, &probes, llvm_function);
    vec_push(arena, &probes, in_function(arena, binary_ops(arena)));
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        vec_push(arena, &probes, in_function(arena, bodies[i]));

    Invocation trial = {tool_arguments(tool, arena, NULL), {.arena = arena}, .manner = RUN_AFRESH};
    vec_push(arena, &trial.arguments, "--split-input-file");
    vec_push(arena, &trial.arguments, "--mlir-print-op-generic");
    FOR_EACH (const char *, probe, probes) {
        Error error;
        const Module *module = mlir_load(arena, chunk_of(probe), NULL, &error);
        text_printf(&trial.input, "%s// -----\n", module ? mlir_write(arena, module) : "");
    }
    // Only the accepted parts are printed, each op under its full name.
    Ending ending = tool_execute(tool, arena, &trial).ending;
    OpSet ops = {0};
    for (size_t kind = OP_UNKNOWN + 1; kind < OP_KIND_COUNT; kind++)
        ops.has[kind] = strstr(text_string(&ending.output),
                               string_printf(arena, "\"%s\"(", op_table[kind].name));
    return ops;
}
