// Loops made of blocks: counted, irreducible, with several exits or none, and state machines.
#include "analysis/loops.h"
#include "mutators/mutation.h"

FEATURE(CYCLES, .when_generating = 70, .when_mutating = 100);

Value *count_up(Mutation *m, Place place, Value *counter, Value **goes_on) {
    const Type *type = counter->type;
    Value *step = number(m, type, ONE_OF(m, int64_t, 1, 1, 1, 2));
    Value *next = build_value(place, OP_ADDI, VALUES(counter, step), type);
    Value *bound = number(m, type, between(m, 1, 5));
    if (chance(m, 25) && may_add(m, OP_ANDI))
        bound = build_value(place, OP_ANDI, VALUES(hole(m, type), number(m, type, 7)), type);
    IntPredicate predicate = ONE_OF(m, IntPredicate, INT_ULT, INT_ULT, INT_ULE, INT_SLT);
    *goes_on = build_compare(place, predicate, next, bound);
    return next;
}

// A self loop, or one with the test in a block of its own, before or after the body.
static Block *add_counted_loop(Mutation *m, Op *anchor, bool may_be_self_loop) {
    Cut cut = cut_out(pick_range(m, anchor));
    Block *header = cut.body, *test = cut.body;
    if (!may_be_self_loop || avoids(m, SHAPE_SELF_LOOP) || chance(m, 60)) {
        test = add_block_after(chance(m, 50) ? cut.before : cut.body);
        header = test->index < cut.body->index ? test : cut.body;
    }
    const Type *type = pick_integer_type(m);
    Value *counter = block_add_argument(header, type), *goes_on;
    build_jump(place_at_end(cut.before), header, VALUES(number(m, type, 0)));
    if (!cut.body->first || chance(m, 25))
        add_work(m, place_at_end(cut.body));
    Value *next = count_up(m, place_at_end(test), counter, &goes_on);
    Op *branch = build_op(place_at_end(test), OP_COND_BR, VALUES(goes_on), NO_TYPES);
    if (header == cut.body) {
        op_add_edge(branch, header, VALUES(next));
        if (test != header)
            add_jump(m, header, test);
    } else {
        add_edge(m, branch, cut.body);
        build_jump(place_at_end(cut.body), header, VALUES(next));
    }
    add_edge(m, branch, cut.after);
    if (chance(m, 50))
        want_used(m, counter);
    if (chance(m, 40))
        add_lane(m, channel_of_block(m->scratch, header), pick_type(m));
    return header;
}

static bool mutate_counted_loop(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    return anchor && add_counted_loop(m, anchor, true);
}

MUTATION(counted_loop, "repeat ops in a loop of blocks", .weight = 9, FEATURES(BRANCHES, CYCLES),
         .needs = OP_CMPI, .aims = AIM_AT_LOOP);

// A loop of the anchor's region, or NULL.
static Loop *pick_loop(Mutation *m, const Op *anchor, Loops *loops) {
    *loops = loops_compute(m->scratch, anchor->block->region);
    return loops->all.count ? rng_pick(m->rng, loops->all) : NULL;
}

static bool mutate_loop_entry(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Loops loops;
    Loop *loop = pick_loop(m, anchor, &loops);
    if (!loop || loop->blocks.count < 2 || !loop->entries.count) {
        const Block *header = add_counted_loop(m, anchor, false);
        loops = loops_compute(m->scratch, header->region);
        loop = loops.innermost[header->index];
    }
    if (!loop || !loop->entries.count)
        return true;
    Edge *entry = rng_pick(m->rng, loop->entries);
    size_t at = rng_below(m->rng, loop->blocks.count);
    if (loop->blocks.items[at] == entry->target)
        at = (at + 1) % loop->blocks.count;
    lead_to(m, entry->op, loop->blocks.items[at]);
    return true;
}

MUTATION(loop_entry, "enter a loop in the middle", .weight = 4, FEATURES(BRANCHES, CYCLES),
         .needs = OP_CMPI, .aims = AIM_AT_LOOP | AIM(IRREDUCIBLE_LOOP));

static bool mutate_loop_exit(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    Loops loops;
    Loop *loop = anchor ? pick_loop(m, anchor, &loops) : NULL;
    if (!loop)
        return false;
    Op *last = rng_pick(m->rng, loop->blocks)->last;
    Block *target = rng_pick(m->rng, last->block->region->blocks);
    if (loop->exits.count && chance(m, 40)) {
        target = rng_pick(m->rng, loop->exits)->target;
    } else if (target->index <= last->block->index || loop_contains(&loops, loop, target)) {
        target = region_add_block(target->region);
        add_exit(m, target);
    }
    lead_to(m, last, target);
    return true;
}

MUTATION(loop_exit, "leave a loop in the middle", .weight = 4, FEATURES(BRANCHES, CYCLES),
         .aims = AIM_AT_LOOP | AIM(MULTI_EXIT_LOOP));

// A cycle of new blocks that control may fall into.
static void add_trap(Mutation *m, Op *anchor) {
    Block *first = region_add_block(anchor->block->region), *last = first;
    branch_off(m, anchor, first);
    for (int extra = ONE_OF(m, int, 0, 0, 1, 1, 2); extra > 0; extra--) {
        Block *next = add_block_after(last);
        if (chance(m, 30))
            add_fork(m, last, next, first);
        else
            add_jump(m, last, next);
        last = next;
    }
    Op *latch = add_jump(m, last, first);
    if (chance(m, 40))
        add_work(m, place_before(latch));
    if (chance(m, 50))
        add_lane(m, channel_of_block(m->scratch, first), pick_type(m));
}

static bool mutate_exitless_loop(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    if (chance(m, 70) || avoids(m, SHAPE_UNREACHABLE_BLOCK)) {
        add_trap(m, anchor);
        return true;
    }
    // What came after the loop stays, unreachable, and still uses the loop's values.
    Loops loops;
    Loop *loop = pick_loop(m, anchor, &loops);
    if (loop && loop->exits.count) {
        FOR_EACH (Edge *, exit, loop->exits)
            drop_edge(exit);
        return true;
    }
    Cut cut = cut_out(pick_range(m, anchor));
    add_jump(m, cut.body, cut.body);
    if (chance(m, 50))
        add_fork(m, cut.before, cut.body, cut.after);
    else
        add_jump(m, cut.before, cut.body);
    return true;
}

MUTATION(exitless_loop, "add an endless loop, or take a loop's exits away", .weight = 16,
         FEATURES(BRANCHES, CYCLES), .aims = AIM_AT_LOOP | AIM(EXITLESS_LOOP));

// States only rise, so the machine stops.
static bool mutate_state_machine(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Cut cut = cut_out(pick_range(m, anchor));
    const Type *type = pick_integer_type(m);
    Block *header = add_block_after(cut.before);
    Value *state = block_add_argument(header, type);
    build_jump(place_at_end(cut.before), header, VALUES(number(m, type, 0)));
    Op *dispatch = build_op(place_at_end(header), OP_SWITCH, VALUES(state), NO_TYPES);
    add_edge(m, dispatch, cut.after);
    int64_t count = between(m, 1, 3);
    for (int64_t current = 0; current < count; current++) {
        Value *next = number(m, type, between(m, current + 1, count));
        if (chance(m, 35) && (current > 0 || !cut.body->first)) {
            op_add_edge(dispatch, header, VALUES(next))->case_value = current;
            continue;
        }
        Block *block = cut.body->predecessors.count ? add_block_after(cut.body) : cut.body;
        add_edge(m, dispatch, block)->case_value = current;
        if (!block->first)
            add_work(m, place_at_end(block));
        if (chance(m, 40) && may_add(m, OP_SELECT))
            next = build_value(place_at_end(block), OP_SELECT,
                               VALUES(hole(m, type_i1), next, number(m, type, current + 1)), type);
        build_jump(place_at_end(block), header, VALUES(next));
    }
    if (!cut.body->first)
        block_erase(cut.body);
    return true;
}

MUTATION(state_machine, "loop over a switch on a state that each case sets", .weight = 2,
         FEATURES(BRANCHES, CYCLES), .needs = OP_SWITCH, .aims = AIM_AT_LOOP);
