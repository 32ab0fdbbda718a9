#include "mutators/mutation.h"

FEATURE(UNDEFINED, .when_generating = 8, .when_mutating = 15);

static bool mutate_poison(Mutation *m) {
    Use *use = pick_use(m, NULL, NULL);
    if (use)
        use_set(use, build_value(place_before(use->user), OP_POISON, NO_VALUES, use->value->type));
    return use;
}

MUTATION(poison, "make an operand poison", .weight = 2, .is_detail = true, FEATURES(UNDEFINED),
         .needs = OP_POISON);
