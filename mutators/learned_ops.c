// Adds ops from the seeds, and joins them to a program's other ops. Most rewrites match an op
// together with those that compute its operands, so new chains count for more than new ops.
#include "mutators/learned.h"
#include "mutators/learned_shapes.h"

FEATURE(LEARNED, .when_generating = 0, .when_mutating = 0); // on when there is a lexicon

enum { DRAWS = 6 };

static int pick_depth(Mutation *m) {
    return ONE_OF(m, int, 0, 1, 1, 2);
}

// Passes drop an op whose results nothing needs.
static void keep_alive(Mutation *m, const Op *op) {
    FOR_EACH (Value *, result, op->results)
        if (!result->first_use)
            want_used(m, result);
}

static bool is_learned_user(Mutation *m, const Op *op) {
    return op->operands.count && is_learned(m, op) && is_anchor(m, op);
}

static bool is_learned_source(Mutation *m, const Op *op) {
    return op->results.count && is_learned(m, op) && is_movable(m, op);
}

static bool is_in_learned_region(Mutation *m, const Op *op) {
    return is_anchor(m, op) && op_parent(op)->block && is_learned(m, op_parent(op));
}

static bool mutate_learned_op(Mutation *m) {
    Op *anchor = chance(m, 30) ? pick_op(m, is_in_learned_region) : NULL;
    anchor = anchor ? anchor : pick_op(m, is_anchor);
    for (int i = 0; anchor && i < DRAWS; i++) {
        const Op *own = chance(m, 15) ? pick_op(m, is_learned_user) : NULL;
        Order order = {own ? own : lexicon_pick(lexicon_of(m), m->rng), place_before(anchor),
                       .depth = pick_depth(m)};
        const Op *copy = copy_specimen(m, &order);
        if (copy) {
            keep_alive(m, copy);
            return true;
        }
    }
    return false;
}

MUTATION(learned_op, "add an op from the seeds, with operands to suit", .weight = 14,
         FEATURES(LEARNED));

// A learned op's result, or else any operand.
static Value *pick_value_to_pass(Mutation *m) {
    const Op *source = chance(m, 80) ? pick_op(m, is_learned_source) : NULL;
    if (source)
        return rng_pick(m->rng, source->results);
    const Use *use = pick_use(m, NULL, chance(m, 70) ? has_no_scalar : NULL);
    return use ? use->value : NULL;
}

static Op *add_user(Mutation *m, Op *anchor, Value *value) {
    Specimens pool = lexicon_taking(lexicon_of(m), value->type);
    if (!pool.count || chance(m, 40))
        pool = lexicon_taking_kin(lexicon_of(m), value->type);
    if (!pool.count)
        return NULL;
    Order order = {rng_pick(m->rng, pool), place_before(anchor), .to = value->type,
                   .depth = pick_depth(m)};
    UseList fitting = {0};
    FOR_EACH (Use *, use, order.specimen->operands)
        if (type_kin(use->value->type) == type_kin(value->type) && operand_takes_guess(use))
            vec_push(m->scratch, &fitting, use);
    if (!fitting.count)
        return NULL;
    const Use *use = rng_pick(m->rng, fitting);
    order.from = string_equal(use->value->type->text, value->type->text) ? NULL : use->value->type;
    order.operands = arena_array(m->scratch, Value *, order.specimen->operands.count);
    order.operands[use->index] = value;
    return copy_specimen(m, &order);
}

// Puts the op between the value and its later users, if it gives the same type.
static void interpose(Mutation *m, const Op *op, Value *value) {
    FOR_EACH (Value *, result, op->results)
        FOR_EACH_USE (use, value)
            if (result->type == value->type && operand_is_free(use) &&
                value_dominates(&m->dominance, result, place_before(use->user)))
                use_set(use, result);
}

static bool mutate_learned_user(Mutation *m) {
    Value *value = pick_value_to_pass(m);
    Op *anchor = !value ? NULL : value->op ? value->op->next : value->block->first;
    while (anchor && anchor->next && (!is_anchor(m, anchor) || chance(m, 40)))
        anchor = anchor->next;
    for (int i = 0; anchor && is_anchor(m, anchor) && i < DRAWS; i++) {
        const Op *user = add_user(m, anchor, value);
        if (!user)
            continue;
        if (chance(m, 60))
            interpose(m, user, value);
        keep_alive(m, user);
        return true;
    }
    return false;
}

MUTATION(learned_user, "pass a value to an op from the seeds", .weight = 20, FEATURES(LEARNED));

// An operand of a learned op, or NULL.
static Use *pick_learned_use(Mutation *m) {
    const Op *user = pick_op(m, is_learned_user);
    Use *use = user ? rng_pick(m->rng, user->operands) : NULL;
    return use && operand_takes_guess(use) ? use : NULL;
}

static bool mutate_learned_source(Mutation *m) {
    Use *use = chance(m, 80) ? pick_learned_use(m) : pick_use(m, NULL, NULL);
    if (!use)
        return false;
    Value *old = use->value;
    Value *value = copy_source(m, place_for_operands(use->user), old->type, pick_depth(m));
    if (!value)
        return false;
    use_set(use, value);
    if (is_learned(m, use->user))
        note_guess(m, use->user, guess_about(use->user, GUESS_OPERAND, UINT64_MAX));
    if (old->op && !old->first_use && is_learned(m, old->op) && chance(m, 50))
        want_used(m, old);
    return true;
}

MUTATION(learned_source, "let an op from the seeds compute an operand", .weight = 16,
         FEATURES(LEARNED));

static bool mutate_learned_rewire(Mutation *m) {
    Use *use = pick_learned_use(m);
    return use && rewire_operand(m, use);
}

MUTATION(learned_rewire, "give a learned op another operand of the same type", .weight = 8,
         .is_detail = true, FEATURES(LEARNED));

static bool is_replaceable(Mutation *m, const Op *op) {
    return !op->regions.count && is_learned(m, op) && is_movable(m, op);
}

static bool mutate_learned_twin(Mutation *m) {
    Op *op = pick_op(m, is_replaceable);
    Specimens twins = op ? lexicon_typed(lexicon_of(m), op) : (Specimens){0};
    if (twins.count < 2)
        return false;
    Order order = {rng_pick(m->rng, twins), place_before(op),
                   .operands = op_operands_from(m->scratch, op, 0).items};
    const Op *twin = copy_specimen(m, &order);
    if (!twin)
        return false;
    FOR_EACH (Value *, result, op->results)
        value_replace_uses(result, op_result(twin, result->index));
    op_discard(op);
    return true;
}

MUTATION(learned_twin, "replace a learned op by another with the same types", .weight = 4,
         .is_detail = true, FEATURES(LEARNED));
