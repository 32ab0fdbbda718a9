// The programs that the mutator makes for LLVM's opt.
#include "tests/support/testing.h"

#include "campaign/vocabulary.h"
#include "ir/query.h"
#include "llvm_ir/llvm_ir.h"
#include "os/process.h"
#include "reduce/reduce.h"

enum { PROGRAMS = 400 };

static Vocabulary *vocabulary_of(Arena *arena, int release) {
    Contract contract;
    assert_true(contract_choose(arena, &(SubjectOptions){.target.pipeline = "instcombine"},
                                &contract, &(Error){0}));
    contract.llvm_release = release;
    Vocabulary *vocabulary = arena_make(arena, Vocabulary);
    *vocabulary = vocabulary_for(NULL, &contract);
    vocabulary->ops = llvm_writable_ops(release);
    vocabulary->for_llvm_ir = true;
    return vocabulary;
}

static const char *text_of(Arena *arena, const Module *program, int release) {
    Error error;
    const char *text = llvm_write(arena, program, release, &error);
    if (!text)
        fail_test("%s, in:\n%s", error.message, mlir_write(arena, program));
    return text;
}

static Module *read_ll(Arena *arena, const char *text) {
    Error error;
    Module *program = llvm_load(arena, chunk_of(text), NULL, &error);
    if (!program)
        fail_test("line %u: %s, in:\n%s", error.line, error.message, text);
    return program;
}

// Every third one is read back from LLVM IR before it is mutated, as a seed would be.
static Module *program_from(Mutator *mutator, Arena *arena, uint64_t seed, int release) {
    Rng rng = {seed};
    Module *program = mutator_generate(mutator, arena, &rng).program;
    if (seed % 3 == 0)
        program = read_ll(arena, text_of(arena, program, release));
    for (uint64_t i = 0; i < seed % 4; i++) {
        const Module *donor = i == 1 ? mutator_generate(mutator, arena, &rng).program : NULL;
        program = mutator_mutate(mutator, arena, &rng, program, donor).program;
    }
    return program;
}

static void assert_opt_accepts(Arena *arena, const char *text, int release) {
    const char *tool = string_printf(arena, "opt-%d", release);
    Launch launch = {
        .words = STRINGS(tool, "-disable-output"), .input = text, .input_length = strlen(text)};
    Ending ending;
    assert_true(process_run(arena, &launch, &ending, &(Error){0}));
    if (ending.signal || ending.exit_status)
        fail_test("%s: %.2000s", tool, text_string(&ending.errors));
}

static void a_block_whose_address_is_taken_stays(void **state) {
    const Module *seed = read_ll(*state, "define i32 @f(i1 %c, ptr %p) {\n"
                                         "  store ptr blockaddress(@f,%b), ptr %p\n"
                                         "  br i1 %c, label %a, label %b\n"
                                         "a:\n  ret i32 1\nb:\n  ret i32 2\n}\n");
    Mutator *mutator = mutator_new(*state, vocabulary_of(*state, 22));
    size_t with_address = 0;
    for (uint64_t i = 0; i < 200; i++) {
        const Module *mutant = mutator_shrink(mutator, *state, &(Rng){i}, seed).program;
        const char *text = text_of(*state, mutant, 22);
        if (!strstr(text, "blockaddress(@f,%\"b\")"))
            continue;
        with_address++;
        assert_contains(text, "\nb:");
    }
    assert_true(with_address > 20);
}

static void check_programs_for(Arena *arena, int release) {
    Mutator *mutator = mutator_new(arena, vocabulary_of(arena, release));
    size_t count = programs_to_try(PROGRAMS), *starts = arena_array(arena, size_t, count + 1);
    Module **programs = arena_array(arena, Module *, count);
    for (uint64_t seed = 0; seed < count; seed++)
        programs[seed] = program_from(mutator, arena, seed, release);
    assert_int_equal(mutator_invalid_count(mutator), 0);
    for (size_t first = 0; first < count; first++) {
        if (!programs[first])
            continue;
        uint64_t key = llvm_batch_key(programs[first]);
        VEC(Module *) batch = {0};
        for (size_t i = first; i < count; i++) {
            if (programs[i] && (i == first || (key && llvm_batch_key(programs[i]) == key))) {
                vec_push(arena, &batch, programs[i]);
                programs[i] = NULL;
            }
        }
        Error error;
        const char *text =
            llvm_write_batch(arena, batch.items, batch.count, release, starts, &error);
        if (!text)
            fail_test("%s", error.message);
        assert_opt_accepts(arena, text, release);
    }
}

static void no_mutant_is_invalid_and_opt_accepts_them_all(void **state) {
    check_programs_for(*state, 19);
    check_programs_for(*state, 22);
}

// A program is kept in the corpus, and confirmed as a failure, by way of that text.
static void programs_stay_the_same_through_mlir_text(void **state) {
    Mutator *mutator = mutator_new(*state, vocabulary_of(*state, 22));
    Arena *arena = arena_new_in(*state);
    for (uint64_t seed = 0; seed < programs_to_try(PROGRAMS); seed++, arena_reset(arena)) {
        const Module *program = program_from(mutator, arena, seed, 22);
        assert_string_equal(text_of(arena, load(arena, mlir_write(arena, program)), 22),
                            text_of(arena, program, 22));
    }
}

static const char *generated_text(Arena *arena, int release, size_t count) {
    Mutator *mutator = mutator_new(arena, vocabulary_of(arena, release));
    Text all = {.arena = arena};
    Arena *scratch = arena_new_in(arena);
    for (uint64_t seed = 0; seed < count; seed++, arena_reset(scratch))
        text_add(&all, text_of(scratch, mutator_generate(mutator, scratch, &(Rng){seed}).program,
                               release));
    return text_string(&all);
}

static void programs_have_what_passes_act_on(void **state) {
    const char *text = generated_text(*state, 22, 2000);
    StringList expected = STRINGS(
        " nsw ", " nuw ", " exact ", " disjoint ", " nneg ", " samesign ", " inbounds ", "!range",
        "range(i", "nonnull", "noundef", "dereferenceable(", "memory(", "willreturn",
        "mustprogress", " undef", " poison", " freeze ", "@llvm.assume", "@llvm.abs", "@llvm.fshl",
        "@llvm.scmp", ".with.overflow", ".sat.", "@llvm.memset", "@llvm.memcpy", "@llvm.memmove",
        "@llvm.lifetime.start", "@llvm.masked.", "@llvm.vector.reduce.", "shufflevector",
        "insertvalue", " global ", " constant ", "define internal", "target triple",
        "llvm.loop.vectorize.width", "llvm.loop.unroll.count", "indirectbr");
    FOR_EACH (const char *, part, expected)
        if (!strstr(text, part))
            fail_test("no program has '%s'", part);
}

static void an_old_release_gets_nothing_newer(void **state) {
    const char *text = generated_text(*state, 15, 600);
    StringList newer = STRINGS("disjoint", "nneg", "samesign", "nusw", "trunc nuw", "trunc nsw",
                               "range(", "memory(", "llvm.scmp", "llvm.ucmp");
    FOR_EACH (const char *, part, newer)
        if (strstr(text, part))
            fail_test("a program for LLVM 15 has '%s'", part);
}

static void headline_shapes_occur_and_most_programs_can_be_judged(void **state) {
    Vocabulary *vocabulary = vocabulary_of(*state, 22);
    Mutator *mutator = mutator_new(*state, vocabulary);
    size_t count = programs_to_try(PROGRAMS), with_shape[SHAPE_COUNT] = {0}, judged = 0;
    Arena *arena = arena_new_in(*state);
    for (uint64_t seed = 0; seed < count; seed++, arena_reset(arena)) {
        const Module *program = mutator_generate(mutator, arena, &(Rng){seed}).program;
        ShapeSet shapes = shapes_of(arena, program);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            with_shape[shape] += shapes >> shape & 1;
        const Module *reread = read_ll(arena, text_of(arena, program, 22));
        Verdict verdict = judge_output(arena, reread, reread, &vocabulary->contract);
        if (verdict.kind != FAILURE_NONE)
            fail_test("%s, in:\n%s", verdict.detail, text_of(arena, program, 22));
        judged += verdict.was_interpreted;
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (HEADLINE_SHAPES & SHAPE_BIT(shape) && with_shape[shape] < count / 25)
            fail_test("only %zu of %zu programs have a %s", with_shape[shape], count,
                      shape_names[shape]);
    assert_true(judged >= count * 7 / 10);
}

// Reduction

static TestResult has_both_promises(const Module *program, void *arena) {
    const char *text = llvm_write(arena, program, 22, &(Error){0});
    return text && strstr(text, "add nsw") && strstr(text, "range(i32 0, 9)") ? TEST_FAILS
                                                                              : TEST_PASSES;
}

static void reduction_keeps_only_the_promises_that_matter(void **state) {
    const Module *program = read_ll(
        *state, "target triple = \"x86_64-unknown-linux-gnu\"\n"
                "@table = internal constant [2 x i32] [i32 3, i32 4], align 4\n"
                "declare void @unused(ptr)\n"
                "define noundef i32 @f(ptr nonnull %p, i32 noundef range(i32 0, 9) %x) nounwind {\n"
                "  %at = getelementptr inbounds i32, ptr @table, i32 %x\n"
                "  %entry = load i32, ptr %at, align 4, !range !0\n"
                "  %sum = add nuw nsw i32 %entry, %x\n"
                "  store i32 %sum, ptr %p\n"
                "  ret i32 %sum\n"
                "}\n"
                "!0 = !{i32 0, i32 5}\n");
    ReduceOptions options = {
        .ops = llvm_writable_ops(22), .test = has_both_promises, .context = *state};
    const char *text = text_of(*state, reduce(*state, program, &options, NULL), 22);
    StringList gone = STRINGS("triple", "@table", "@unused", "noundef", "nonnull", "nounwind",
                              "nuw", "!range", "ptr", "load", "store");
    FOR_EACH (const char *, part, gone)
        if (strstr(text, part))
            fail_test("'%s' is left in:\n%s", part, text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(no_mutant_is_invalid_and_opt_accepts_them_all),
        ARENA_TEST(a_block_whose_address_is_taken_stays),
        ARENA_TEST(programs_stay_the_same_through_mlir_text),
        ARENA_TEST(programs_have_what_passes_act_on),
        ARENA_TEST(an_old_release_gets_nothing_newer),
        ARENA_TEST(headline_shapes_occur_and_most_programs_can_be_judged),
        ARENA_TEST(reduction_keeps_only_the_promises_that_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
