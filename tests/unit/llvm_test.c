#include "tests/support/testing.h"

#include "llvm_ir/llvm_ir.h"
#include "mutators/mutator.h"
#include "os/process.h"

static const char *as_llvm(Arena *arena, const char *text, int version) {
    Error error;
    const char *written = llvm_write(arena, load(arena, text), version, &error);
    if (!written)
        fail_test("%s", error.message);
    return written;
}

static const char *run_opt(Arena *arena, int version, const char *passes, const char *text) {
    Launch launch = {.words = STRINGS(string_printf(arena, "opt-%d", version), "-S", passes),
                     .input = text,
                     .input_length = strlen(text)};
    Ending ending;
    Error error;
    if (!process_run(arena, &launch, &ending, &error))
        fail_test("%s", error.message);
    if (ending.signal || ending.exit_status)
        fail_test("%s", text_string(&ending.errors));
    return text_string(&ending.output);
}

static void opt_accepts_generated_programs(void **state) {
    enum { COUNT = 400 };
    Arena *arena = *state;
    Vocabulary vocabulary = {.contract.profile = profile_for_passes(arena, STRINGS("simplifycfg")),
                             .ops = llvm_writable_ops(LLVM_LATEST),
                             .for_llvm_ir = true};
    Mutator *mutator = mutator_new(arena, &vocabulary);
    Rng rng = {1};
    Module *programs[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        programs[i] = i % 4 ? mutator_mutate(mutator, arena, &rng, programs[i - 1], NULL).program
                            : mutator_generate(mutator, arena, &rng).program;
    // Both versions also read typed pointers.
    for (int version = 14; version <= 15; version++) {
        Error error;
        const char *text =
            llvm_write_batch(arena, programs, COUNT, version, (size_t[COUNT]){0}, &error);
        if (!text)
            fail_test("%s", error.message);
        assert_contains(run_opt(arena, 19, "-passes=verify", text), "@p399.");
        assert_contains(run_opt(arena, 22, "-passes=verify", text), "@p399.");
    }
}

static void repeated_successors_keep_their_meaning(void **state) {
    const char *text = "func.func private @pick(%k: i8, %c: i1) -> (i32, i32) {\n"
                       "  %a = arith.constant 100 : i32\n"
                       "  %b = arith.constant 20 : i32\n"
                       "  %d = arith.constant 3 : i32\n"
                       "  cf.switch %k : i8, [default: ^x(%a : i32), 1: ^x(%b : i32),"
                       " -2: ^x(%d : i32)]\n"
                       "^x(%v: i32):\n"
                       "  cf.cond_br %c, ^y(%v : i32), ^y(%a : i32)\n"
                       "^y(%w: i32):\n"
                       "  return %v, %w : i32, i32\n"
                       "}\n"
                       "func.func @main() -> i32 {\n"
                       "  %k = arith.constant -2 : i8\n"
                       "  %c = arith.constant false\n"
                       "  %r:2 = call @pick(%k, %c) : (i8, i1) -> (i32, i32)\n"
                       "  %s = arith.subi %r#1, %r#0 : i32\n"
                       "  return %s : i32\n"
                       "}\n";
    const char *written = as_llvm(*state, text, LLVM_LATEST);
    assert_contains(written, "br i1 %arg1, label %bb2, label %bb2\n");
    assert_contains(written, "define internal { i32, i32 } @pick(");
    assert_contains(run_opt(*state, 22, "-O2", written), "ret i32 97");
}

static void dead_and_endless_code_survives(void **state) {
    const char *text = "func.func @\"odd name\"(%c: i1) attributes {mustprogress} {\n"
                       "  \"cf.cond_br\"(%c)[^spin, ^end] <{operandSegmentSizes = "
                       "array<i32: 1, 0, 0>}> {indirect} : (i1) -> ()\n"
                       "^spin:\n"
                       "  cf.br ^spin\n"
                       "^orphan(%x: i64):\n"
                       "  %s = arith.muli %s, %x : i64\n"
                       "  cf.switch %s : i64, [default: ^end]\n"
                       "^end:\n"
                       "  return\n"
                       "}\n";
    const char *printed = run_opt(*state, 22, "-passes=verify", as_llvm(*state, text, LLVM_LATEST));
    assert_contains(printed, "{ mustprogress }");
    assert_contains(printed, "indirectbr ptr %t0, [label %bb1, label %bb3]");
    assert_contains(printed, "%v0 = mul i64 %v0, poison");
    assert_contains(printed, "switch i64 %v0, label %bb3 [\n  ]");
}

static void old_versions_get_typed_pointers(void **state) {
    const char *text = "func.func @f(%i: index) -> f32 {\n"
                       "  %m = memref.alloc() : memref<2x3xf32>\n"
                       "  %v = memref.load %m[%i, %i] : memref<2x3xf32>\n"
                       "  return %v : f32\n"
                       "}\n";
    assert_contains(as_llvm(*state, text, 14), "call i8* @malloc(i64 24)");
    assert_contains(as_llvm(*state, text, 14), "[2 x [3 x float]]* %v0, i64 0, i64 %arg0");
    assert_contains(as_llvm(*state, text, 15), "load float, ptr %t0");
}

static void other_ops_and_types_are_refused(void **state) {
    Error error;
    assert_null(llvm_write(*state,
                           load(*state, "func.func @f() {\n\"a.b\"() : () -> ()\nreturn\n}"),
                           LLVM_LATEST, &error));
    assert_contains(error.message, "'a.b'");
    assert_int_equal(error.line, 2);
    assert_null(llvm_write(*state, load(*state, "func.func private @f(memref<?xi8>)"), LLVM_LATEST,
                           &error));
    assert_contains(error.message, "'memref<?xi8>'");
}

static bool sum_is_judged(Arena *arena, const char *hint) {
    const char *text = string_printf(arena,
                                     "define float @f(float %%x) {\n"
                                     "entry:\n"
                                     "  br label %%loop\n"
                                     "loop:\n"
                                     "  %%i = phi i32 [ 0, %%entry ], [ %%next, %%loop ]\n"
                                     "  %%sum = phi float [ 1.0, %%entry ], [ %%more, %%loop ]\n"
                                     "  %%more = fadd float %%sum, %%x\n"
                                     "  %%next = add i32 %%i, 1\n"
                                     "  %%again = icmp ult i32 %%next, 8\n"
                                     "  br i1 %%again, label %%loop, label %%exit, !llvm.loop !0\n"
                                     "exit:\n"
                                     "  ret float %%more\n"
                                     "}\n"
                                     "!0 = distinct !{!0, !{!\"llvm.loop.%s\", i32 2}}\n",
                                     hint);
    const Module *program = llvm_load(arena, chunk_of(text), NULL, &(Error){0});
    Contract contract = {.profile = profile_for_passes(arena, STRINGS("loop-vectorize")),
                         .llvm_release = LLVM_LATEST};
    return judge_output(arena, program, program, &contract).was_interpreted;
}

static void a_hint_to_vectorize_leaves_the_order_of_a_float_sum_open(void **state) {
    assert_true(sum_is_judged(*state, "unroll.count"));
    assert_false(sum_is_judged(*state, "vectorize.width"));
}

// `before` and `after` are bodies of a function.
static const char *signature_of_change(Arena *arena, const char *before, const char *after) {
    const char *form = "declare void @use(<2 x i8>)\ndefine i8 @f(i8 %%x) {\n%s\n}\n";
    const Module *input =
        llvm_load(arena, chunk_of(string_printf(arena, form, before)), NULL, &(Error){0});
    const Module *output =
        llvm_load(arena, chunk_of(string_printf(arena, form, after)), NULL, &(Error){0});
    Contract contract = {.profile = profile_for_passes(arena, STRINGS("instcombine")),
                         .llvm_release = LLVM_LATEST};
    Run run = {.outcome = OUTCOME_OUTPUT, .output = output};
    return judge_run_thoroughly(arena, input, &run, &contract).signature;
}

static void a_miscompile_that_needs_a_poison_argument_has_its_own_signature(void **state) {
    assert_string_equal(signature_of_change(*state, "ret i8 1", "ret i8 %x"),
                        "the output behaves differently from the input");
    assert_string_equal(signature_of_change(*state, "ret i8 undef", "ret i8 %x"),
                        "given poison, the output behaves differently from the input");
}

static void poison_in_place_of_undef_has_its_own_signature(void **state) {
    const char *signature = "the output has poison where the input has undef";
    assert_string_equal(signature_of_change(*state, "ret i8 undef", "ret i8 poison"), signature);
    assert_string_equal(signature_of_change(*state,
                                            "call void @use(<2 x i8> <i8 1, i8 undef>)\nret i8 0",
                                            "call void @use(<2 x i8> <i8 1, i8 poison>)\nret i8 0"),
                        signature);
    assert_string_equal(signature_of_change(*state, "ret i8 1", "ret i8 poison"),
                        "the output behaves differently from the input");
}

static void an_endless_run_that_ends_has_its_own_signature(void **state) {
    const char *endless = "br label %spin\nspin:\nbr label %spin";
    assert_string_equal(signature_of_change(*state, endless, "ret i8 0"),
                        "the output returns where the input loops for ever");
    assert_string_equal(signature_of_change(*state, "ret i8 0", endless),
                        "the output behaves differently from the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(opt_accepts_generated_programs),
        ARENA_TEST(repeated_successors_keep_their_meaning),
        ARENA_TEST(dead_and_endless_code_survives),
        ARENA_TEST(old_versions_get_typed_pointers),
        ARENA_TEST(other_ops_and_types_are_refused),
        ARENA_TEST(a_miscompile_that_needs_a_poison_argument_has_its_own_signature),
        ARENA_TEST(poison_in_place_of_undef_has_its_own_signature),
        ARENA_TEST(an_endless_run_that_ends_has_its_own_signature),
        ARENA_TEST(a_hint_to_vectorize_leaves_the_order_of_a_float_sum_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
