#include "ir/query.h"
#include "tests/support/targets.h"

static const char plain[] = "func.func @f(%a: i32) {\n %0 = arith.addi %a, %a : i32\n return\n}";

static void reports_output_and_only_new_coverage(void **state) {
    Target *target = open_target((TargetOptions){.pipeline = "remove-dead-values"});
    target_run(target, *state, load(*state, plain), "remove-dead-values", RUN_QUICKLY);
    Run *runs = screen_texts(target, *state, STRINGS(plain, plain));
    assert_int_equal(module_size(runs[0].output), 2);
    assert_true(runs[0].features.count > 0 && target->coverage > 0);
    assert_int_equal(runs[1].features.count, 0);
    target_close(target);
}

// The failure is the same in a batch and afresh, and costs its neighbours nothing.
static Run failure_of(Arena *arena, const char *pass, const char *fault, const char *text) {
    Target *target = open_target((TargetOptions){.pipeline = pass, .fault = fault});
    Run *runs = screen_texts(target, arena, STRINGS(plain, text, plain));
    assert_non_null(runs[0].output);
    assert_non_null(runs[2].output);
    Run fresh = target_run(target, arena, load(arena, text), pass, RUN_AFRESH);
    assert_int_equal(fresh.outcome, runs[1].outcome);
    assert_string_equal(fresh.signature, runs[1].signature);
    assert_false(fresh.fails_without_pass);
    assert_non_null(
        target_run(target, arena, load(arena, text), "ref-counting", RUN_QUICKLY).output);
    target_close(target);
    return fresh;
}

static void a_stale_pointer_names_who_erased_it(void **state) {
    Run run = failure_of(*state, "remove-dead-values", "erased-region-cleanup",
                         "func.func @f(%a: i32) {\n scf.execute_region {\n cf.br ^b(%a : i32)\n"
                         "^b(%x: i32):\n scf.yield\n }\n return\n}");
    assert_int_equal(run.outcome, OUTCOME_CRASHED);
    assert_contains(run.signature, "use of what was freed in ");
    assert_contains(run.log, "(remove_dead_values.c:");
}

static void a_hang_is_stopped(void **state) {
    Run run = failure_of(*state, "erase-walk", "empty-block-cycle",
                         "func.func @f() {\n cf.br ^a\n^a:\n cf.br ^a\n}");
    assert_int_equal(run.outcome, OUTCOME_HUNG);
}

static void set_up_errors_are_explained(UNUSED void **state) {
    Error error;
    assert_null(try_target((TargetOptions){.pipeline = "loop-deleton"}, &error));
    assert_contains(error.message, "loop-deletion");
    assert_null(
        try_target((TargetOptions){.pipeline = "loop-deletion", .helper_folder = "/none"}, &error));
    assert_contains(error.message, "/none/irfuzz-passes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(reports_output_and_only_new_coverage),
        ARENA_TEST(a_stale_pointer_names_who_erased_it),
        ARENA_TEST(a_hang_is_stopped),
        ARENA_TEST(set_up_errors_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
