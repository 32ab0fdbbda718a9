// Steering, against a make-believe pass that trips over programs with certain shapes.
#include "tests/support/testing.h"

#include "campaign/steering.h"

enum { PROGRAM_COUNT = 20000 };

typedef struct {
    size_t wasted, vetoed, with_half_the_trigger;
} Outcomes;

static bool has_all(ShapeSet shapes, ShapeSet trigger) {
    return (shapes & trigger) == trigger;
}

// Each shape is in half of the programs. Both triggers lead to the same obstacle.
static Outcomes campaign_against_either(Arena *arena, ShapeSet trigger, ShapeSet other_trigger) {
    Steering *steering = steering_new(arena);
    Rng rng = {7};
    Outcomes outcomes = {0};
    for (size_t run = 0; run < PROGRAM_COUNT;) {
        ShapeSet shapes = rng_next(&rng) & (SHAPE_BIT(SHAPE_COUNT) - 1);
        Traits traits = {&shapes, 1};
        Vocabulary vocabulary = {0};
        if (steering_vetoes(steering, traits, &rng, &vocabulary)) {
            outcomes.vetoed++;
            continue;
        }
        bool trips = has_all(shapes, trigger) || has_all(shapes, other_trigger);
        steering_record(steering, traits, trips ? "declined" : NULL, 1);
        outcomes.wasted += trips;
        outcomes.with_half_the_trigger += !trips && shapes & trigger;
        run++;
    }
    return outcomes;
}

static Outcomes campaign_against(Arena *arena, ShapeSet trigger) {
    return campaign_against_either(arena, trigger, trigger);
}

static void a_common_obstacle_becomes_rare_but_not_extinct(void **state) {
    Outcomes outcomes = campaign_against(*state, SHAPE_BIT(SHAPE_CFG_LOOP));
    assert_in_range(outcomes.wasted, PROGRAM_COUNT / 100, PROGRAM_COUNT / 5);
}

static void only_the_combination_is_avoided(void **state) {
    Outcomes outcomes =
        campaign_against(*state, SHAPE_BIT(SHAPE_CFG_LOOP) | SHAPE_BIT(SHAPE_RECURSION));
    assert_true(outcomes.wasted < PROGRAM_COUNT / 5);
    assert_true(outcomes.with_half_the_trigger > PROGRAM_COUNT / 2);
}

// Unsteered, 75% of the programs meet it. Letting 15% of those through leaves 31%.
static void an_obstacle_with_two_causes_is_avoided(void **state) {
    Outcomes outcomes =
        campaign_against_either(*state, SHAPE_BIT(SHAPE_CFG_LOOP), SHAPE_BIT(SHAPE_RECURSION));
    assert_in_range(outcomes.wasted, PROGRAM_COUNT / 100, PROGRAM_COUNT / 3);
}

static void what_every_program_has_is_no_cause(void **state) {
    Steering *steering = steering_new(*state);
    Traits traits = {&(ShapeSet){SHAPE_BIT(SHAPE_BRANCHES)}, 1};
    Rng rng = {7};
    for (size_t run = 0; run < 1000; run++) {
        steering_record(steering, traits, "declined", 1);
        assert_false(steering_vetoes(steering, traits, &rng, &(Vocabulary){0}));
    }
}

static void some_programs_get_past_any_number_of_obstacles(void **state) {
    Steering *steering = steering_new(*state);
    Traits risky = {&(ShapeSet){SHAPE_BIT(SHAPE_CFG_LOOP)}, 1}, safe = {&(ShapeSet){0}, 1};
    for (size_t run = 0; run < 1000; run++) {
        steering_record(steering, safe, NULL, 1);
        steering_record(steering, risky, string_printf(*state, "hang %zu", run % 5), 100);
    }
    Rng rng = {7};
    size_t passed = 0;
    for (size_t run = 0; run < 10000; run++)
        passed += !steering_vetoes(steering, risky, &rng, &(Vocabulary){0});
    assert_in_range(passed, 250, 500);
}

static void a_rare_obstacle_is_left_alone(void **state) {
    assert_int_equal(campaign_against(*state, 0x3f).vetoed, 0);
}

static Traits traits_with_op(Steering *steering, Arena *arena, size_t number) {
    const char *text = string_printf(arena, "\"my.op%zu\"() : () -> ()", number);
    return steering_traits(steering, arena, load(arena, text), 0);
}

// The pass declines one unknown op, which is met only after a thousand others.
static void each_unknown_op_is_a_trait_of_its_own(void **state) {
    enum { NAME_COUNT = 1000 };
    Steering *steering = steering_new(*state);
    for (size_t number = 0; number < NAME_COUNT; number++)
        steering_record(steering, traits_with_op(steering, *state, number),
                        string_printf(*state, "obstacle %zu", number), 0);
    Traits harmless = traits_with_op(steering, *state, 0);
    Traits declined = traits_with_op(steering, *state, NAME_COUNT);
    size_t harmless_vetoes = 0, declined_vetoes = 0;
    Rng rng = {7};
    for (size_t run = 0; run < 1000; run++) {
        steering_record(steering, harmless, NULL, 1);
        steering_record(steering, declined, "declined", 1);
        harmless_vetoes += steering_vetoes(steering, harmless, &rng, &(Vocabulary){0});
        declined_vetoes += steering_vetoes(steering, declined, &rng, &(Vocabulary){0});
    }
    assert_int_equal(harmless_vetoes, 0);
    assert_true(declined_vetoes > 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_common_obstacle_becomes_rare_but_not_extinct),
        ARENA_TEST(only_the_combination_is_avoided),
        ARENA_TEST(an_obstacle_with_two_causes_is_avoided),
        ARENA_TEST(what_every_program_has_is_no_cause),
        ARENA_TEST(some_programs_get_past_any_number_of_obstacles),
        ARENA_TEST(a_rare_obstacle_is_left_alone),
        ARENA_TEST(each_unknown_op_is_a_trait_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
