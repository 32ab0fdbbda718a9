// Changes which op uses which value, and where ops stand. These work on any op, known or not.
#include "ir/clone.h"
#include "mutators/mutation.h"

static bool mutate_rewire(Mutation *m) {
    Use *use = pick_use(m, NULL, NULL);
    if (!use)
        return false;
    Value *old = use->value;
    if (chance(m, 35) && !avoids(m, SHAPE_DUPLICATE_OPERAND)) {
        FOR_EACH (Use *, sibling, use->user->operands) {
            if (sibling->value != old && sibling->value->type == old->type) {
                use_set(use, sibling->value);
                if (chance(m, 30) && operand_is_free(sibling))
                    use_set(sibling, old);
                return true;
            }
        }
    }
    use_set(use, value_pick(m, place_before(use->user), old->type));
    return use->value != old;
}

MUTATION(rewire, "give an operand another value, or that of its neighbour", .weight = 8,
         .is_detail = true);

static bool may_wander(Mutation *m, const Op *op) {
    return is_movable(m, op) && op_form(op) != FORM_CONSTANT && op_function(op) &&
           !(op->operands.count && operand_steers_loop(op->operands.items[0]));
}

// The op, with the stores that initialise its result.
static OpRange range_of(Op *op) {
    OpRange range = {op, op->next};
    while (initialises_buffer(range.end))
        range.end = range.end->next;
    return range;
}

static bool mutate_move_op(Mutation *m) {
    Op *op = pick_op(m, may_wander);
    Op *anchor = op ? pick_op_in(m, op_function(op), is_anchor) : NULL;
    if (!anchor || op_is_within(anchor, op) || op_function(anchor) != op_function(op))
        return false;
    OpRange range = range_of(op);
    if (anchor == range.end)
        return false;
    range_move(range, place_before(anchor));
    return true;
}

MUTATION(move_op, "move an op to another place in its function", .weight = 4, .is_detail = true);

static bool mutate_copy_op(Mutation *m) {
    Op *original = pick_op(m, may_wander);
    if (!original)
        return false;
    OpRange range = range_of(original);
    Op *anchor = chance(m, 50) ? range.end : pick_op_in(m, op_function(original), is_anchor);
    if (op_is_within(anchor, original) || op_function(anchor) != op_function(original))
        return false;
    Mapping mapping = {.arena = m->scratch};
    OpList copies = {0};
    for (Op *op = range.first; op != range.end; op = op->next)
        vec_push(m->scratch, &copies, op_clone(m->program, op, &mapping));
    FOR_EACH (Op *, copy, copies)
        op_move(copy, anchor->block, anchor);
    want_results_used(m, copies.items[0]);
    return true;
}

MUTATION(copy_op, "repeat an op, with its regions", .weight = 3, .is_detail = true);

static bool mutate_use_value(Mutation *m) {
    ValueList all = {0}, unused = {0};
    FOR_EACH_NESTED_OP (op, m->program->root) {
        if (!op->prev)
            FOR_EACH (Value *, argument, op->block->arguments)
                vec_push(m->scratch, argument->first_use ? &all : &unused, argument);
        if (op_form(op) != FORM_CONSTANT)
            FOR_EACH (Value *, result, op->results)
                vec_push(m->scratch, result->first_use ? &all : &unused, result);
    }
    ValueList values = !all.count || (unused.count && chance(m, 50)) ? unused : all;
    if (values.count)
        put_to_use(m, rng_pick(m->rng, values));
    return values.count;
}

MUTATION(use_value, "use a value further on, or make it observable", .weight = 6,
         .is_detail = true);
