// A preview tells cheaply what a reduction would give.
#include "findings/reduction.h"
#include "tests/support/testing.h"

// The token leaks on the second edge to ^exit. The arithmetic has no part in that.
static const char leaky[] = "func.func @f(%n: i32) -> i32 {\n"
                            "  %a = \"async.runtime.create\"() : () -> !async.token\n"
                            "  \"async.runtime.set_available\"(%a) : (!async.token) -> ()\n"
                            "  %twice = arith.addi %n, %n : i32\n"
                            "  %square = arith.muli %twice, %twice : i32\n"
                            "  cf.switch %n : i32, [default: ^use, 0: ^exit, 1: ^exit]\n"
                            "^use:\n"
                            "  \"async.runtime.await\"(%a) : (!async.token) -> ()\n"
                            "  return %twice : i32\n"
                            "^exit:\n"
                            "  return %square : i32\n"
                            "}\n";

static Subject *open_faulty_pass(Arena *arena) {
    SubjectOptions options = {{.pipeline = "ref-counting",
                               .fault = "first-successor-only",
                               .helper_folder = BUILD_FOLDER},
                              .command = "irfuzz"};
    Error error;
    Subject *subject = subject_open(arena, &options, &error);
    if (!subject)
        fail_test("%s", error.message);
    return subject;
}

static bool never(void *context UNUSED) {
    return false;
}

static bool at_once(void *context UNUSED) {
    return true;
}

static void a_preview_foretells_the_reduction(void **state) {
    Subject *subject = open_faulty_pass(*state);
    const Module *program = load(*state, leaky);
    ReductionMonitor monitor = {.should_stop = never};
    const Finding *whole = triage_confirm(subject, *state, program);
    const Finding *preview = triage_preview(subject, *state, program, &monitor);
    assert_true(whole && preview);
    assert_true(preview->is_reduced);
    assert_true(preview->ops_after < whole->ops_after);

    const Finding *direct = triage_reduce(subject, *state, whole, &monitor);
    const Finding *confirmed = triage_finish_preview(subject, *state, preview, &monitor);
    assert_string_equal(preview->id, direct->id);
    assert_string_equal(confirmed->reduced, direct->reduced);
    assert_string_equal(confirmed->input, direct->input);
    assert_int_equal(confirmed->ops_before, direct->ops_before);
    subject_close(subject);
}

static void there_is_no_preview_without_a_failure_or_without_time(void **state) {
    Subject *subject = open_faulty_pass(*state);
    assert_null(triage_preview(subject, *state, load(*state, "func.func @f() { return }"),
                               &(ReductionMonitor){.should_stop = never}));
    assert_null(triage_preview(subject, *state, load(*state, leaky),
                               &(ReductionMonitor){.should_stop = at_once}));
    subject_close(subject);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_preview_foretells_the_reduction),
        ARENA_TEST(there_is_no_preview_without_a_failure_or_without_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
