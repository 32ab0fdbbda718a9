// Ids, signatures, marks and the rules for variants.
#include "findings/known.h"
#include "findings/markdown.h"
#include "findings/variants.h"
#include "oracle/symptom.h"
#include "support/text.h"
#include "tests/support/testing.h"

static const char straight[] = "func.func @f(%a: i32) -> i32 {\n"
                               "  %0 = arith.muli %a, %a : i32\n"
                               "  %1 = arith.subi %0, %a : i32\n"
                               "  %2 = arith.index_cast %1 : i32 to index\n"
                               "  %3 = affine.apply affine_map<(d0) -> (d0 + 1)>(%2)\n"
                               "  %4 = arith.andi %1, %a : i32\n"
                               "  return %4 : i32\n"
                               "}\n";

static const char by_zero[] = "func.func @f(%a: i32) -> i32 {\n"
                              "  %zero = arith.constant 0 : i32\n"
                              "  %0 = arith.divui %a, %zero : i32\n"
                              "  return %0 : i32\n"
                              "}\n";

static const char leaky[] = "func.func @f() {\n"
                            "  %0 = memref.alloc() : memref<f32>\n"
                            "  return\n"
                            "}\n";

static Subject subject_for(Arena *arena, const char *pipeline) {
    static Target target = {.version = "1"};
    return (Subject){.target = &target,
                     .pipeline = pipeline,
                     .contract.profile = profile_builtin(arena, "default")};
}

static Finding *failure_with(Arena *arena, const char *pipeline, FailureKind kind,
                             const char *signature, const char *program) {
    Subject subject = subject_for(arena, pipeline);
    Judgement judgement = {.verdict = {kind, .signature = signature, .detail = ""}};
    Finding *finding = finding_new(arena, &subject, pipeline, &judgement, load(arena, program));
    finding->reduced = program;
    finding->command = "run";
    finding->is_reduced = true;
    return finding;
}

static Finding *failure_of(Arena *arena, const char *pipeline, FailureKind kind,
                           const char *program) {
    return failure_with(arena, pipeline, kind, "wrong", program);
}

static void arithmetic_is_named_in_the_order_of_the_first_release(void **state) {
    assert_string_equal(
        failure_of(*state, "cse", FAILURE_MISCOMPILE, straight)->signature,
        "wrong, with arith.subi and arith.muli and arith.andi and arith.index_cast");
}

static void other_arithmetic_follows_by_the_alphabet(void **state) {
    static const char program[] =
        "func.func @f(%a: index, %b: i32) -> index {\n"
        "  %0 = \"math.absi\"(%b) : (i32) -> i32\n"
        "  %1 = \"index.add\"(%a, %a) : (index, index) -> index\n"
        "  %2 = \"affine.min\"(%a) <{map = affine_map<(d0) -> (d0, 4)>}> : (index) -> index\n"
        "  %3:2 = \"affine.delinearize_index\"(%a) <{static_basis = array<i64: 2, 3>}>\n"
        "      : (index) -> (index, index)\n"
        "  %4 = arith.xori %1, %2 : index\n"
        "  return %4 : index\n"
        "}\n";
    assert_string_equal(failure_of(*state, "cse", FAILURE_MISCOMPILE, program)->signature,
                        "wrong, with arith.xori and affine.delinearize_index and affine.min and "
                        "index.add and math.absi");
}

static void ids_differ_by_pass_but_not_by_anchor_or_option(void **state) {
    const Finding *cse = failure_of(*state, "cse", FAILURE_MISCOMPILE, straight),
                  *nested = failure_of(*state, "func.func(cse{a=1})", FAILURE_MISCOMPILE, straight),
                  *sccp = failure_of(*state, "sccp", FAILURE_MISCOMPILE, straight);
    assert_true(is_finding_id(cse->id));
    assert_string_equal(cse->id, nested->id);
    assert_string_not_equal(cse->id, sccp->id);
    assert_false(known_has(*state, STRINGS(cse->id), sccp));
    assert_true(known_has(*state, STRINGS(finding_former_id(*state, cse)), sccp));
}

static void a_crash_is_known_by_its_former_signature(void **state) {
    Finding *before = failure_of(*state, "cse", FAILURE_CRASH, straight), now = *before;
    now.former_signature = before->signature;
    now.signature = "crash in a frame that was once left out";
    assert_true(known_has(*state, STRINGS(before->signature), &now));
    assert_true(known_has(*state, STRINGS(finding_former_id(*state, before)), &now));
}

static void an_ended_loop_is_known_by_its_former_signature(void **state) {
    const Finding *before = failure_with(*state, "cse", FAILURE_MISCOMPILE,
                                         symptom_signature(SYMPTOM_ORDINARY), straight),
                  *now = failure_with(*state, "cse", FAILURE_MISCOMPILE,
                                      symptom_signature(SYMPTOM_ENDLESS_RUN_ENDS), straight);
    assert_string_not_equal(now->signature, before->signature);
    assert_true(known_has(*state, STRINGS(before->signature), now));
    assert_true(known_has(*state, STRINGS(finding_former_id(*state, before)), now));
}

static void an_undefined_input_is_marked_and_stands_for_no_other(void **state) {
    Subject subject = subject_for(*state, "cse");
    const Finding *defined = failure_of(*state, "cse", FAILURE_CRASH, straight),
                  *undefined = failure_of(*state, "cse", FAILURE_CRASH, by_zero);
    assert_string_equal(finding_marks(*state, defined), "");
    assert_string_equal(finding_marks(*state, undefined), " [input is undefined]");
    assert_non_null(strstr(markdown_report(*state, undefined), "undefined on every run"));
    assert_true(core_explains(&subject, *state, defined, undefined));
    assert_false(core_explains(&subject, *state, undefined, defined));
}

static void a_core_of_another_kind_must_be_able_to_cause_the_failure(void **state) {
    static const struct {
        FailureKind core, variant;
        const char *program;
        bool explains;
    } cases[] = {
        {FAILURE_LEAK, FAILURE_MISCOMPILE, leaky, false},
        {FAILURE_MISCOMPILE, FAILURE_LEAK, straight, false},
        {FAILURE_MISCOMPILE, FAILURE_LEAK, leaky, true},
        {FAILURE_LEAK, FAILURE_DOUBLE_FREE, straight, false},
        {FAILURE_DOUBLE_FREE, FAILURE_USE_AFTER_FREE, straight, true},
        {FAILURE_CRASH, FAILURE_INVALID_OUTPUT, straight, false},
        {FAILURE_INVALID_OUTPUT, FAILURE_CRASH, straight, true},
        {FAILURE_CRASH, FAILURE_MISCOMPILE, straight, false},
    };
    Subject subject = subject_for(*state, "cse");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(
            core_explains(&subject, *state, failure_of(*state, "cse", cases[i].core, straight),
                          failure_of(*state, "cse", cases[i].variant, cases[i].program)),
            cases[i].explains);
}

static Finding record(Arena *arena, FailureKind kind, const char *pass, const char *signature,
                      StringList trigger) {
    Finding finding = {.kind = kind,
                       .signature = signature,
                       .blamed_passes = pass,
                       .trigger = trigger_named(trigger)};
    finding.id = finding_trigger_id(arena, &finding);
    return finding;
}

static void records_show_a_variant_only_within_one_kind_and_pass(void **state) {
    StringList none = {0}, selects = STRINGS("selects"), more = STRINGS("selects", "branches");
    const Finding plain = record(*state, FAILURE_LEAK, "a", "leaks", none),
                  select = record(*state, FAILURE_LEAK, "a", "with selects", selects),
                  both = record(*state, FAILURE_LEAK, "a", "with selects and branches", more),
                  other_pass = record(*state, FAILURE_LEAK, "b", "with selects and branches", more),
                  other_kind =
                      record(*state, FAILURE_DOUBLE_FREE, "a", "with selects and branches", more),
                  alike_kind = record(*state, FAILURE_USE_AFTER_FREE, "a", "with selects", selects),
                  smashed = record(*state, FAILURE_CRASH, "a", "crash in f", none),
                  whole = record(*state, FAILURE_CRASH, "a", "crash in f" CALLER_PREFIX "g", none);
    assert_true(is_variant_by_record(*state, &both, &select));
    assert_false(is_variant_by_record(*state, &select, &both));
    assert_true(is_variant_by_record(*state, &other_kind, &alike_kind));
    assert_true(is_variant_by_record(*state, &whole, &smashed));
    assert_false(is_variant_by_record(*state, &select, &select));
    assert_false(is_variant_by_record(*state, &select, &plain));
    assert_false(is_variant_by_record(*state, &other_pass, &select));
    assert_false(is_variant_by_record(*state, &other_kind, &select));
}

static void one_message_has_two_causes_when_each_needs_what_the_other_lacks(void **state) {
    FailureKind kind = FAILURE_INVALID_OUTPUT;
    const Finding loop = record(*state, kind, "a", "bad phi", STRINGS("a self loop")),
                  edges = record(*state, kind, "a", "bad phi", STRINGS("a repeated successor")),
                  both = record(*state, kind, "a", "bad phi",
                                STRINGS("a self loop", "a repeated successor"));
    assert_false(is_variant_by_record(*state, &edges, &loop));
    assert_true(is_variant_by_record(*state, &both, &loop));
    assert_string_equal(finding_plain_id(*state, &loop), finding_plain_id(*state, &edges));
    assert_string_not_equal(finding_trigger_id(*state, &loop), finding_trigger_id(*state, &edges));
}

// The two have one trigger, so only their symptoms can tell them apart.
static bool is_variant_by_symptom(Arena *arena, Symptom later, Symptom earlier) {
    const Finding finding = record(arena, FAILURE_MISCOMPILE, "a", symptom_signature(later),
                                   STRINGS("branches")),
                  core = record(arena, FAILURE_MISCOMPILE, "a", symptom_signature(earlier),
                                STRINGS("branches"));
    return is_variant_by_record(arena, &finding, &core);
}

static void a_wrong_value_is_no_variant_of_a_lesser_symptom(void **state) {
    for (Symptom lesser = SYMPTOM_ORDINARY + 1; lesser < SYMPTOM_COUNT; lesser++)
        assert_false(is_variant_by_symptom(*state, SYMPTOM_ORDINARY, lesser));
}

static void a_wrong_value_stands_for_stray_poison_but_not_for_an_ended_loop(void **state) {
    assert_true(is_variant_by_symptom(*state, SYMPTOM_ON_POISON_ARGUMENT, SYMPTOM_ORDINARY));
    assert_true(is_variant_by_symptom(*state, SYMPTOM_POISON_FOR_UNDEF, SYMPTOM_ORDINARY));
    assert_false(is_variant_by_symptom(*state, SYMPTOM_ENDLESS_RUN_ENDS, SYMPTOM_ORDINARY));
}

static void the_rule_for_known_findings_asks_only_for_constructs(void **state) {
    const Finding known = record(*state, FAILURE_LEAK, "a", "with branches",
                                 STRINGS("branches", "a loop")),
                  later = record(*state, FAILURE_LEAK, "a", "with branches and regions",
                                 STRINGS("branches", "regions"));
    assert_false(is_variant_by_record(*state, &later, &known));
    assert_true(is_variant_by_constructs(*state, &later, &known));
    assert_false(is_variant_by_constructs(*state, &known, &later));
}

static void a_trigger_is_kept_as_names(void **state) {
    const Finding *finding = failure_of(*state, "cse", FAILURE_MISCOMPILE, by_zero);
    StringList names = trigger_names(*state, finding->trigger);
    assert_string_equal(string_join(*state, names, ","), "arith.divui");
    assert_true(trigger_includes(trigger_named(names), finding->trigger));
    assert_false(trigger_includes(trigger_named(STRINGS("no such part")), finding->trigger));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(arithmetic_is_named_in_the_order_of_the_first_release),
        ARENA_TEST(other_arithmetic_follows_by_the_alphabet),
        ARENA_TEST(ids_differ_by_pass_but_not_by_anchor_or_option),
        ARENA_TEST(a_crash_is_known_by_its_former_signature),
        ARENA_TEST(an_ended_loop_is_known_by_its_former_signature),
        ARENA_TEST(an_undefined_input_is_marked_and_stands_for_no_other),
        ARENA_TEST(a_core_of_another_kind_must_be_able_to_cause_the_failure),
        ARENA_TEST(records_show_a_variant_only_within_one_kind_and_pass),
        ARENA_TEST(one_message_has_two_causes_when_each_needs_what_the_other_lacks),
        ARENA_TEST(a_wrong_value_is_no_variant_of_a_lesser_symptom),
        ARENA_TEST(a_wrong_value_stands_for_stray_poison_but_not_for_an_ended_loop),
        ARENA_TEST(the_rule_for_known_findings_asks_only_for_constructs),
        ARENA_TEST(a_trigger_is_kept_as_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
