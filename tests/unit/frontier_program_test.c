// Which mutants take a frontier program's place.
#include "tests/support/testing.h"

#include "campaign/frontier_program.h"

#include <stdlib.h>

static uint64_t both[] = {30, 10}, one[] = {10};
static const FeatureList both_rare_blocks = {both, COUNT_OF(both), 0}, one_rare_block = {one, 1, 0};

static FrontierProgram program_of(size_t ops) {
    FrontierProgram program = {.ops = ops};
    frontier_program_set_text(&program, "parent");
    frontier_program_watch(&program, (FeatureList){(uint64_t[]){10, 20, 30}, 3, 0});
    return program;
}

static void a_smaller_mutant_takes_over_if_it_reaches_every_rare_block(UNUSED void **state) {
    FrontierProgram program = program_of(30);
    frontier_program_review(&program, (MutantResult){"astray", 5, .rare_blocks = one_rare_block});
    frontier_program_review(&program,
                            (MutantResult){"larger", 31, .rare_blocks = both_rare_blocks});
    assert_string_equal(program.text, "parent");
    frontier_program_review(&program, (MutantResult){"less", 20, .rare_blocks = both_rare_blocks});
    assert_string_equal(program.text, "less");
    assert_int_equal(program.ops, 20);
    free(program.text);
}

static void a_verdict_counts_for_more_than_size(UNUSED void **state) {
    FrontierProgram program = program_of(30);
    program.has_judged_change = true;
    frontier_program_review(&program,
                            (MutantResult){"unjudged", 5, .rare_blocks = both_rare_blocks});
    assert_string_equal(program.text, "parent");
    program.has_judged_change = false;
    frontier_program_review(&program, (MutantResult){"judged", 40, .has_judged_change = true,
                                                     .rare_blocks = both_rare_blocks});
    assert_string_equal(program.text, "judged");
    free(program.text);
}

static void shrinking_ends_when_it_is_small_or_keeps_failing(UNUSED void **state) {
    FrontierProgram small = program_of(6), stubborn = program_of(30);
    assert_false(frontier_program_may_shrink(&small));
    size_t attempts = 0;
    for (; attempts < 100 && frontier_program_may_shrink(&stubborn); attempts++)
        frontier_program_review(&stubborn, (MutantResult){"astray", 10, .tried_shrinking = true});
    assert_in_range(attempts, 5, 50);
    frontier_program_review(&stubborn, (MutantResult){"judged", 40, .has_judged_change = true,
                                                      .rare_blocks = both_rare_blocks});
    assert_true(frontier_program_may_shrink(&stubborn));
    free(small.text);
    free(stubborn.text);
}

static void a_program_without_rare_blocks_stays_as_it_is(UNUSED void **state) {
    FrontierProgram program = {.ops = 30};
    assert_false(frontier_program_may_shrink(&program));
    frontier_program_review(&program, (MutantResult){"less", 5, .rare_blocks = both_rare_blocks});
    assert_int_equal(program.ops, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smaller_mutant_takes_over_if_it_reaches_every_rare_block),
        cmocka_unit_test(a_verdict_counts_for_more_than_size),
        cmocka_unit_test(shrinking_ends_when_it_is_small_or_keeps_failing),
        cmocka_unit_test(a_program_without_rare_blocks_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
