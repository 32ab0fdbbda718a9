// Which mutants take a lead's place.
#include "tests/support/testing.h"

#include "campaign/lead.h"

static uint64_t both[] = {30, 10}, one[] = {10};
static const FeatureList both_landmarks = {both, COUNT_OF(both), 0}, one_landmark = {one, 1, 0};

static Lead lead_of(Arena *arena, size_t ops) {
    Lead lead = {{.arena = arena}, .ops = ops};
    text_add(&lead.text, "parent");
    lead_choose_landmarks(&lead, (FeatureList){(uint64_t[]){10, 20, 30}, 3, 0});
    return lead;
}

static void a_smaller_mutant_takes_over_if_it_reaches_every_landmark(void **state) {
    Lead lead = lead_of(*state, 30);
    lead_review(&lead, (Follower){"astray", 5, .visits = one_landmark});
    lead_review(&lead, (Follower){"larger", 31, .visits = both_landmarks});
    assert_string_equal(text_string(&lead.text), "parent");
    lead_review(&lead, (Follower){"less", 20, .visits = both_landmarks});
    assert_string_equal(text_string(&lead.text), "less");
    assert_int_equal(lead.ops, 20);
}

static void a_verdict_counts_for_more_than_size(void **state) {
    Lead lead = lead_of(*state, 30);
    lead_review(&lead, (Follower){"unjudged", 5, .lacks_verdict = true, .visits = both_landmarks});
    assert_string_equal(text_string(&lead.text), "parent");
    lead.lacks_verdict = true;
    lead_review(&lead, (Follower){"judged", 40, .visits = both_landmarks});
    assert_string_equal(text_string(&lead.text), "judged");
}

static void shrinking_ends_when_it_is_small_or_keeps_failing(void **state) {
    Lead small = lead_of(*state, 6), stubborn = lead_of(*state, 30);
    assert_false(lead_wants_shrinking(&small));
    size_t attempts = 0;
    for (; attempts < 100 && lead_wants_shrinking(&stubborn); attempts++)
        lead_review(&stubborn, (Follower){"astray", 10, .was_shrunk = true});
    assert_in_range(attempts, 5, 50);
}

static void a_lead_without_landmarks_stays_as_it_is(void **state) {
    Lead lead = {{.arena = *state}, .ops = 30};
    assert_false(lead_wants_shrinking(&lead));
    lead_review(&lead, (Follower){"less", 5, .visits = both_landmarks});
    assert_int_equal(lead.ops, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_smaller_mutant_takes_over_if_it_reaches_every_landmark),
        ARENA_TEST(a_verdict_counts_for_more_than_size),
        ARENA_TEST(shrinking_ends_when_it_is_small_or_keeps_failing),
        ARENA_TEST(a_lead_without_landmarks_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
