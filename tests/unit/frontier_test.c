// How the frontier shares its picks.
#include "tests/support/testing.h"

#include "campaign/frontier.h"

static size_t picks_of(Frontier *frontier, const char *text, size_t draws) {
    Rng rng = {7};
    size_t picks = 0;
    for (size_t i = 0; i < draws; i++) {
        const FrontierProgram *picked = frontier_pick(frontier, &rng);
        picks += picked && string_equal(picked->text, text);
    }
    return picks;
}

static void what_took_no_effort_or_reached_nothing_is_never_picked(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "seed", (Discovery){0, 500, .ops = 30});
    frontier_add(frontier, "shape", (Discovery){5000, 0, .ops = 30});
    assert_null(frontier_pick(frontier, &(Rng){7}));
    frontier_close(frontier);
}

static void eight_times_the_effort_earns_four_times_the_picks(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "easy", (Discovery){1000000, 1, .ops = 30});
    frontier_add(frontier, "hard", (Discovery){8000000, 1, .ops = 30});
    assert_in_range(picks_of(frontier, "hard", 20000), 15500, 16500);
    frontier_close(frontier);
}

static void more_new_code_earns_more_picks(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "much", (Discovery){1000000, 255, .ops = 30});
    frontier_add(frontier, "little", (Discovery){1000000, 1, .ops = 30});
    assert_in_range(picks_of(frontier, "much", 20000), 12800, 13800);
    frontier_close(frontier);
}

static void twice_the_size_earns_half_the_picks(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "small", (Discovery){1000000, 1, .ops = 15});
    frontier_add(frontier, "large", (Discovery){1000000, 1, .ops = 30});
    assert_in_range(picks_of(frontier, "small", 20000), 12800, 13800);
    frontier_close(frontier);
}

static void no_verdict_earns_a_quarter_of_the_picks(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "judged", (Discovery){1000000, 1, .ops = 30});
    frontier_add(frontier, "unjudged", (Discovery){1000000, 1, 30, .lacks_verdict = true});
    assert_in_range(picks_of(frontier, "judged", 20000), 15500, 16500);
    frontier_close(frontier);
}

static void a_newcomer_catches_up_at_once(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "old", (Discovery){1000000, 1, .ops = 30});
    assert_true(picks_of(frontier, "old", 5000) > 4900);
    frontier_add(frontier, "new", (Discovery){1000000, 1, .ops = 30});
    assert_true(picks_of(frontier, "new", 500) > 480);
    frontier_close(frontier);
}

static void a_lone_easy_find_does_not_take_over(void **state) {
    Frontier *frontier = frontier_new(*state);
    frontier_add(frontier, "easy", (Discovery){500, 1, .ops = 30});
    assert_in_range(picks_of(frontier, "easy", 20000), 100, 1000);
    frontier_close(frontier);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(what_took_no_effort_or_reached_nothing_is_never_picked),
        ARENA_TEST(eight_times_the_effort_earns_four_times_the_picks),
        ARENA_TEST(more_new_code_earns_more_picks),
        ARENA_TEST(twice_the_size_earns_half_the_picks),
        ARENA_TEST(no_verdict_earns_a_quarter_of_the_picks),
        ARENA_TEST(a_newcomer_catches_up_at_once),
        ARENA_TEST(a_lone_easy_find_does_not_take_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
