// Runs specimens natively, many at a time, and compares what they print.
#include "tests/support/native.h"

#include "interp/kernels.h"
#include "os/process.h"
#include "tests/support/testing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BYTES_PER_SECOND = 20000 }; // a tool is many times faster

// Without arith-expand, whose minimumf and maximumf do not tell -0 from +0. The %s is for
// another option of bufferization.
static const char *const lowering =
    "--pass-pipeline=builtin.module(convert-elementwise-to-linalg,"
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops %s},"
    "convert-linalg-to-loops,bufferization-lower-deallocations,expand-realloc,"
    "convert-bufferization-to-memref,func.func(test-vector-scan-lowering,lower-vector-mask,"
    "lower-vector-multi-reduction),"
    "convert-vector-to-scf,scf-forall-to-for,expand-strided-metadata,lower-affine,"
    "convert-vector-to-llvm{force-32bit-vector-indices=false},convert-math-to-funcs,convert-math-"
    "to-llvm,convert-math-to-libm,"
    "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)";

// These instructions flush a subnormal bf16 to zero.
static const char *const exact_processor = "--mattr=-avx512bf16,-avxneconvert";

static const char *const prelude = "func.func private @printI64(i64)\n"
                                   "func.func private @printNewline()\n"
                                   "func.func @show(%n: i64) {\n"
                                   "call @printI64(%n) : (i64) -> ()\n"
                                   "call @printNewline() : () -> ()\nreturn }\n";

static const char *batch_text(Arena *arena, const Specimen *specimens, size_t count) {
    Text text = {.arena = arena};
    text_add(&text, prelude);
    for (size_t i = 0; i < count; i++)
        text_printf(&text, "%sfunc.func @driver%zu() {\n%sreturn }\n", specimens[i].program, i,
                    text_string(&specimens[i].driver));
    text_add(&text, "func.func @main() {\n");
    for (size_t i = 0; i < count; i++)
        text_printf(&text, "call @driver%zu() : () -> ()\n", i);
    text_add(&text, "return }\n");
    return text_string(&text);
}

// What the tool printed. NULL when it failed.
static const char *filter(Arena *arena, StringList words, const char *input, const char **errors) {
    // Bufferization hangs on some programs, so a short one must not get the time of a long one.
    size_t length = strlen(input);
    Launch launch = {words, .input = input, .input_length = length,
                     .timeout_seconds = 4 + (double)length / BYTES_PER_SECOND};
    Ending ending;
    Error error;
    if (!process_run(arena, &launch, &ending, &error))
        fail_test("%s", error.message);
    *errors = text_string(&ending.errors);
    return ending.signal || ending.exit_status ? NULL : text_string(&ending.output);
}

const char *in_generic_syntax(Arena *arena, const char *programs) {
    const char *errors,
        *printed = filter(arena,
                          STRINGS("mlir-opt-22", "--split-input-file", "--mlir-print-op-generic",
                                  "--mlir-print-local-scope"),
                          programs, &errors);
    if (!printed)
        fail_test("%s", errors);
    return printed;
}

// Stricter than the oracle, which lets all but gross differences pass: this is to tell one
// function from another.
static bool is_near(const Type *type, Wide expected, Wide actual) {
    double a = float_value(type, expected), b = float_value(type, actual);
    return !floats_differ_grossly(type, expected, actual) &&
           (!isfinite(a) || !isfinite(b) || fabs(a - b) <= 0.05 * fabs(a) + 0.001);
}

// Any NaN is as good as another.
static bool meets(Expectation expected, int64_t printed) {
    const Type *type = expected.type;
    if (type->kind != TYPE_FLOAT)
        return expected.datum.kind != DATUM_BITS || printed == expected.datum.bits;
    Wide actual = (Wide)as_unsigned(type, printed);
    if (expected.datum.kind == DATUM_APPROXIMATE || isnan(float_value(type, actual)))
        return is_near(type, expected.datum.bits, actual);
    return actual == expected.datum.bits;
}

// NULL when there is none.
static const char *first_difference(Arena *arena, const Specimen *specimen, const char **output) {
    FOR_EACH (Expectation, expected, specimen->shown) {
        char *end;
        int64_t printed = strtoll(*output, &end, 10);
        if (end == *output || !meets(expected, printed))
            return string_printf(arena, "number %zu is 0x%llx, but the interpreter has 0x%llx (%s)",
                                 expected_at + 1, (long long)printed,
                                 (long long)expected.datum.bits, expected.type->text);
        *output = end;
    }
    return NULL;
}

static const char *difference_in(Arena *arena, SpecimenList specimens, const char *output) {
    for (size_t i = 0; i < specimens.count; i++) {
        const char *difference = first_difference(arena, &specimens.items[i], &output);
        if (difference)
            return difference;
    }
    return string_equal(output, "\n") ? NULL : "mlir-runner prints too much";
}

// The lowering has left an op behind, or the code generator has given up.
static bool is_not_compiled(const char *errors) {
    return strstr(errors, "translateModuleToLLVMIR") || strstr(errors, "not found for custom op") ||
           strstr(errors, "LLVM ERROR");
}

typedef struct {
    bool is_compiled;
    const char *difference; // or the errors of a tool; NULL when all agree
} NativeRun;

static NativeRun run_natively(Arena *arena, SpecimenList specimens, const char *bufferize_option) {
    const char *text = batch_text(arena, specimens.items, specimens.count), *errors;
    const char *lowered =
        filter(arena, STRINGS("mlir-opt-22", string_printf(arena, lowering, bufferize_option)),
               text, &errors);
    if (!lowered)
        return (NativeRun){false, errors};
    const char *output =
        filter(arena,
               STRINGS("mlir-runner-22", "--entry-point-result=void", exact_processor,
                       "--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1"),
               lowered, &errors);
    return (NativeRun){!is_not_compiled(errors),
                       output ? difference_in(arena, specimens, output) : errors};
}

size_t specimens_compare(Arena *arena, SpecimenList specimens, OpSet *compared) {
    NativeRun run = run_natively(arena, specimens, "");
    // Bufferization updates some tensors in place that are still read. Copying is only the second
    // choice, since with it the pass crashes or hangs at random on loops over tensors.
    if (run.difference && run.is_compiled && specimens.count == 1 &&
        !run_natively(arena, specimens, "copy-before-write").difference) {
        print_message("agrees only with copy-before-write: %s\n", run.difference);
        run.difference = NULL;
    }
    if (!run.difference) {
        for (size_t i = 0; i < specimens.count; i++)
            for (OpKind kind = 0; kind < OP_KIND_COUNT; kind++)
                compared->has[kind] |= specimens.items[i].ran.has[kind];
        return specimens.count;
    }
    size_t half = specimens.count / 2;
    if (half)
        return specimens_compare(arena, (SpecimenList){specimens.items, half, 0}, compared) +
               specimens_compare(arena,
                                 (SpecimenList){specimens.items + half, specimens.count - half, 0},
                                 compared);
    if (!run.is_compiled) {
        print_message("not lowered: %.*s\n", (int)strcspn(run.difference, "\n"), run.difference);
        return 0;
    }
    fprintf(stderr, "%s\n", batch_text(arena, specimens.items, specimens.count));
    fail_test("they disagree: %s", run.difference);
    return 0;
}
