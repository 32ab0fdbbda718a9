// The generator and the mutations.
#include "tests/support/testing.h"

#include "analysis/verify.h"
#include "campaign/vocabulary.h"
#include "ir/query.h"
#include "llvm_ir/llvm_ir.h"
#include "os/process.h"

#include <stdlib.h>

static Vocabulary *vocabulary_of(Arena *arena, const char *pass) {
    Contract contract;
    assert_true(
        contract_choose(arena, &(SubjectOptions){.target.pipeline = pass}, &contract, &(Error){0}));
    Vocabulary *vocabulary = arena_make(arena, Vocabulary);
    *vocabulary = vocabulary_for(NULL, &contract);
    return vocabulary;
}

static Mutator *mutator_for(Arena *arena, const char *pass) {
    return mutator_new(arena, vocabulary_of(arena, pass));
}

// A generated program, mutated and spliced up to three times.
static Module *program_from(Mutator *mutator, Arena *arena, uint64_t seed) {
    Rng rng = {seed};
    Module *program = mutator_generate(mutator, arena, &rng).program;
    for (uint64_t i = 0; i < seed % 4; i++) {
        const Module *donor = i == 1 ? mutator_generate(mutator, arena, &rng).program : NULL;
        program = mutator_mutate(mutator, arena, &rng, program, donor).program;
    }
    return program;
}

static const char *const passes_by_profile[] = {"cse", "buffer-deallocation", "ref-counting"};

static void each_mutation_keeps_validity_by_itself(void **state) {
    Arena *arena = arena_new();
    bool has_applied[MUTATION_COUNT] = {0};
    for (uint64_t seed = 0; seed < 150; seed++, arena_reset(arena)) {
        Vocabulary *vocabulary = vocabulary_of(*state, passes_by_profile[seed % 3]);
        if (seed % 5 == 0) {
            vocabulary->ops = llvm_writable_ops(LLVM_LATEST);
            vocabulary->for_llvm_ir = true;
        } else if (seed % 2) {
            vocabulary->ops = vocabulary->contract.profile->ops; // with those that MLIR 19 lacks
        }
        Mutator *mutator = mutator_new(*state, vocabulary);
        const Module *parent = program_from(mutator, arena, seed),
                     *donor = program_from(mutator, arena, ~seed);
        for (size_t row = 0; row < MUTATION_COUNT; row++) {
            Mutant mutant = mutator_apply(mutator, arena, &(Rng){seed * MUTATION_COUNT + row}, row,
                                          parent, donor);
            Error error;
            if (!module_verify(arena, mutant.program, &error))
                fail_test("%s: %s, from:\n%s", mutation_name(row), error.message,
                          mlir_write(arena, parent));
            has_applied[row] |= mutant.mutations.has[row];
        }
    }
    arena_free(arena);
    // Those for learned ops need seeds, and learned_test.c demands the same of them.
    for (size_t row = 0; row < MUTATION_COUNT; row++)
        if (!has_applied[row] && !string_starts_with(mutation_name(row), "learned_"))
            fail_test("%s never applies", mutation_name(row));
}

// The mutator throws such a mutant away and tries again, so nothing else would show them.
static void no_mutant_is_invalid(void **state) {
    Arena *arena = arena_new();
    for (size_t i = 0; i < COUNT_OF(passes_by_profile); i++) {
        Mutator *mutator = mutator_for(*state, passes_by_profile[i]);
        for (uint64_t seed = 0; seed < programs_to_try(300); seed++, arena_reset(arena))
            program_from(mutator, arena, seed);
        assert_int_equal(mutator_invalid_count(mutator), 0);
    }
    arena_free(arena);
}

static void shrinking_erases_much_and_varying_adds_little(UNUSED void **state) {
    Arena *arena = arena_new();
    size_t parents = 0, shrunk = 0, varied = 0;
    for (uint64_t seed = 0; seed < 150; seed++, arena_reset(arena)) {
        Mutator *mutator = mutator_for(arena, passes_by_profile[seed % 3]);
        Rng rng = {seed};
        const Module *parent = program_from(mutator, arena, seed);
        parents += module_size(parent);
        shrunk += module_size(mutator_shrink(mutator, arena, &rng, parent).program);
        varied += module_size(mutator_vary(mutator, arena, &rng, parent).program);
        assert_int_equal(mutator_invalid_count(mutator), 0);
    }
    arena_free(arena);
    assert_in_range(100 * shrunk / parents, 50, 85);
    assert_in_range(100 * varied / parents, 95, 115);
}

static void the_same_seed_gives_the_same_text_and_it_reads_back(void **state) {
    Mutator *mutator = mutator_for(*state, "cse");
    Arena *arena = arena_new();
    for (uint64_t seed = 0; seed < 400; seed++, arena_reset(arena)) {
        const Module *program = program_from(mutator, arena, seed);
        const char *text = mlir_write(arena, program);
        assert_string_equal(mlir_write(arena, program_from(mutator, arena, seed)), text);
        assert_string_equal(mlir_write(arena, load(arena, text)), text);
        assert_string_equal(mlir_write(arena, load(arena, mlir_write_generic(arena, program))),
                            text);
    }
    arena_free(arena);
}

enum { DEFAULT_PROGRAMS = 900 };

static void real_tools_accept_every_program(void **state) {
    Text batch = {.arena = *state};
    Arena *arena = arena_new();
    for (uint64_t seed = 0; seed < programs_to_try(DEFAULT_PROGRAMS); seed++, arena_reset(arena))
        mlir_write_nested(
            &batch, program_from(mutator_for(arena, passes_by_profile[seed % 3]), arena, seed));
    arena_free(arena);
    StringList tools = STRINGS("mlir-opt-19", "mlir-opt-22");
    FOR_EACH (const char *, tool, tools) {
        Launch launch = {.words = STRINGS(tool, "-o", "/dev/null"),
                         .input = batch.chars,
                         .input_length = batch.length};
        Ending ending;
        assert_true(process_run(*state, &launch, &ending, &(Error){0}));
        if (ending.signal || ending.exit_status)
            fail_test("%s: %.2000s", tool, text_string(&ending.errors));
    }
}

static void every_shape_occurs_and_most_programs_can_be_judged(void **state) {
    Vocabulary *vocabulary = vocabulary_of(*state, "cse");
    Mutator *mutator = mutator_new(*state, vocabulary);
    size_t count = programs_to_try(DEFAULT_PROGRAMS), with_shape[SHAPE_COUNT] = {0},
           interpreted = 0;
    Arena *arena = arena_new();
    for (uint64_t seed = 0; seed < count; seed++, arena_reset(arena)) {
        const Module *program = mutator_generate(mutator, arena, &(Rng){seed}).program;
        ShapeSet shapes = shapes_of(arena, program);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            with_shape[shape] += shapes >> shape & 1;
        Verdict verdict = judge_output(arena, program, program, &vocabulary->contract);
        assert_int_equal(verdict.kind, FAILURE_NONE);
        interpreted += verdict.was_interpreted;
    }
    arena_free(arena);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        bool is_headline = HEADLINE_SHAPES & SHAPE_BIT(shape);
        if (is_headline)
            print_message("%s: %zu%%\n", shape_names[shape], 100 * with_shape[shape] / count);
        if (with_shape[shape] < (is_headline ? count / 10 : 1))
            fail_test("only %zu of %zu programs have a %s", with_shape[shape], count,
                      shape_names[shape]);
    }
    print_message("interpreted: %zu%%\n", 100 * interpreted / count);
    assert_true(interpreted >= count * 7 / 10);
}

static void only_ops_of_the_vocabulary_are_added(void **state) {
    StringList dialects = STRINGS("cf.", "scf.", "memref.", "arith.");
    FOR_EACH (const char *, missing, dialects) {
        Vocabulary *vocabulary = vocabulary_of(*state, "cse");
        for (OpKind kind = 0; kind < OP_KIND_COUNT; kind++)
            vocabulary->ops.has[kind] &= !string_starts_with(op_table[kind]->name, missing);
        Mutator *mutator = mutator_new(*state, vocabulary);
        size_t size = 0;
        for (uint64_t seed = 0; seed < 100; seed++) {
            const Module *program = program_from(mutator, *state, seed);
            size += module_size(program);
            FOR_EACH_NESTED_OP (op, program->root)
                if (!vocabulary->ops.has[op->kind])
                    fail_test("%s was added to:\n%s", op->name, mlir_write(*state, program));
        }
        assert_true(size > 500);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_mutation_keeps_validity_by_itself),
        ARENA_TEST(no_mutant_is_invalid),
        ARENA_TEST(shrinking_erases_much_and_varying_adds_little),
        ARENA_TEST(the_same_seed_gives_the_same_text_and_it_reads_back),
        ARENA_TEST(real_tools_accept_every_program),
        ARENA_TEST(every_shape_occurs_and_most_programs_can_be_judged),
        ARENA_TEST(only_ops_of_the_vocabulary_are_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
