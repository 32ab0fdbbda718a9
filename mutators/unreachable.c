// Code that never runs, where MLIR and LLVM drop the rule that a definition comes before its uses.
#include "mutators/mutation.h"

FEATURE(DEAD_CODE, .when_generating = 45, .when_mutating = 100);

static Block *pick_later_block(Mutation *m, const Region *region) {
    return region->blocks.items[1 + rng_below(m->rng, region->blocks.count - 1)];
}

// Leads out of the region, into live code, or round a cycle.
static void end_orphan(Mutation *m, Block *block, Block *first) {
    bool may_cycle = !avoids(m, SHAPE_UNREACHABLE_CYCLE);
    Block *other = pick_later_block(m, block->region);
    if (chance(m, 30) || avoids(m, SHAPE_UNREACHABLE_PREDECESSOR) || (!may_cycle && other == first))
        add_exit(m, block);
    else if (chance(m, 50) || !may_cycle)
        add_jump(m, block, other);
    else
        add_fork(m, block, chance(m, 60) ? first : pick_later_block(m, block->region), other);
}

static bool mutate_unreachable_block(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Block *first = add_block_after(rng_pick(m->rng, anchor->block->region->blocks));
    Block *last = chance(m, 30) ? add_block_after(first) : first;
    if (last != first)
        add_jump(m, first, last);
    end_orphan(m, last, first);
    for (int work = ONE_OF(m, int, 0, 1, 1, 2); work > 0; work--)
        add_work(m, place_at_start(chance(m, 50) ? first : last));
    if (chance(m, 25))
        add_lane(m, channel_of_block(m->scratch, chance(m, 50) ? first : last), pick_type(m));
    return true;
}

MUTATION(unreachable_block, "add blocks that nothing live leads to", .weight = 9,
         FEATURES(BRANCHES, DEAD_CODE), .aims = AIM(BRANCHES) | AIM(UNREACHABLE_BLOCK));

static bool is_unreachable(Mutation *m, const Use *use) {
    return use->user->next && !dominance_reaches(&m->dominance, use->user->block);
}

static bool mutate_use_too_early(Mutation *m) {
    Use *use = pick_use(m, NULL, is_unreachable);
    if (!use)
        return false;
    ValueList later = {0};
    for (const Op *op = use->user; op; op = op->next)
        FOR_EACH (Value *, result, op->results)
            if (result->type == use->value->type && op_form(op) != FORM_CONSTANT)
                vec_push(m->scratch, &later, result);
    if (later.count)
        use_set(use, rng_pick(m->rng, later));
    return later.count;
}

MUTATION(use_too_early, "let an unreachable op use its own result or a later one", .weight = 9,
         .is_detail = true, FEATURES(BRANCHES, DEAD_CODE),
         .aims = AIM(UNREACHABLE_BLOCK) | AIM(USE_BEFORE_DEFINITION));
