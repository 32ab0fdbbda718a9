// Webs of branches, selects and phis in which one condition says something about another, and
// copies of code that differ only in what they promise.
#include "ir/clone.h"
#include "llvm_ir/attributes.h"
#include "mutators/llvm/builders.h"

FEATURE(LLVM_WEBS, .when_generating = 45, .when_mutating = 60, .is_for_llvm_ir = true);

// Related conditions

static bool is_integer_test(const Value *value) {
    return value->op && op_form(value->op) == FORM_COMPARE &&
           op_operand_type(value->op, 0)->kind == TYPE_INTEGER;
}

// The same operands, or nearly, under any predicate.
static Value *add_related_test(Mutation *m, Place place, const Op *test) {
    ValueList operands = VALUES(op_operand(test, 0), op_operand(test, 1));
    const Type *type = operands.items[0]->type;
    Value **changed = &operands.items[chance(m, 60)];
    int64_t number;
    if (value_is_constant(*changed, &number))
        *changed = splat_bits(m, place, type, (Wide)number + between(m, -2, 2));
    else if (chance(m, 60))
        *changed = add_formula(m, place, *changed, 1);
    if (chance(m, 15)) {
        const Type *other = pick_integer_type(m);
        FOR_EACH (Value *, operand, operands)
            operands.items[operand_at] = convert(m, place, operand, other);
    }
    if (chance(m, 20))
        operands = values_reversed(m, operands);
    Value *holds = build_value(place, OP_LLVM_ICMP, operands, type_i1);
    holds->op->immediate = chance(m, 35) ? test->immediate : between(m, 0, INT_PREDICATE_COUNT - 1);
    if (chance(m, 15))
        change_promises(m, holds->op);
    return holds;
}

static Value *add_related_condition(Mutation *m, Place place, Value *known) {
    if (is_integer_test(known) && chance(m, 70))
        return add_related_test(m, place, known->op);
    return chance(m, 50) ? known : add_formula(m, place, known, 1);
}

static Value *add_new_condition(Mutation *m, Place place) {
    Value *subject = variable(m, place, pick_machine_type(m));
    return formula_test(m, place, pick_formula(m, 1), pick_inputs(m, place, subject));
}

// Mostly one that is related to a condition in scope.
static Value *pick_condition(Mutation *m, Place place) {
    m->dominance = (Dominance){.arena = m->scratch};
    ValueList scope = values_in_scope(&m->dominance, place), known = {0};
    FOR_EACH (Value *, value, scope)
        if (value->type == type_i1 && !value_is_constant(value, &(int64_t){0}))
            vec_push(m->scratch, &known, value);
    return known.count && chance(m, 70) ? add_related_condition(m, place, rng_pick(m->rng, known))
                                        : add_new_condition(m, place);
}

static bool is_condition(Mutation *m UNUSED, const Use *use) {
    OpForm form = op_form(use->user);
    return use->index == 0 && use->value->type == type_i1 &&
           (form == FORM_BRANCH || form == FORM_SELECT) && op_function(use->user);
}

static bool mutate_llvm_related_condition(Mutation *m) {
    Use *use = pick_use(m, NULL, is_condition);
    if (use)
        use_set(use, pick_condition(m, place_before(use->user)));
    return use;
}

MUTATION(llvm_related_condition, "decide by a condition that an earlier one says something about",
         .weight = 10, FEATURES(LLVM_WEBS));

// Webs

// What one way through a web gives: mostly something that the condition tells about.
static Value *pick_outcome(Mutation *m, Place place, Value *condition, Value *so_far) {
    const Type *type = so_far->type;
    if (chance(m, 7))
        return unknown_value(m, place, type);
    if (chance(m, 30))
        return splat_bits(m, place, type,
                          chance(m, 50) && type->kind == TYPE_INTEGER ? between(m, -1, 2)
                                                                      : pick_bits(m, type));
    if (is_integer_test(condition) && chance(m, 50)) {
        ValueList inputs = VALUES(op_operand(condition->op, 0), op_operand(condition->op, 1));
        Formula formula = pick_formula(m, ONE_OF(m, int, 0, 1, 1));
        return convert(m, place, formula_build(m, place, formula, inputs), type);
    }
    if (is_integer_test(condition) && chance(m, 25))
        return convert(m, place, add_related_test(m, place, condition->op), type);
    return add_formula(m, place, so_far, ONE_OF(m, int, 0, 0, 1, 1));
}

// A triangle or a diamond before the anchor, and the phi in which it ends.
static Value *add_branching_choice(Mutation *m, Op *anchor, Value *condition, Value *so_far) {
    Block *head = anchor->block, *join = branch_around(m, (OpRange){anchor, anchor}, condition);
    if (chance(m, 50))
        edge_split(op_edge(head->last, 1));
    Value *phi = block_add_argument(join, so_far->type);
    FOR_EACH (Edge *, edge, join->predecessors)
        edge_add_argument(edge, so_far);
    FOR_EACH (Edge *, edge, join->predecessors)
        if (edge->op->block != head || chance(m, 50))
            use_set(edge_use(edge, 0), pick_outcome(m, place_before(edge->op), condition, so_far));
    return phi;
}

static bool mutate_llvm_web(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Value *so_far =
        variable(m, place_before(anchor), chance(m, 15) ? type_i1 : pick_machine_type(m));
    Value *condition = pick_condition(m, place_before(anchor));
    for (int choices = ONE_OF(m, int, 1, 2, 2, 3); choices > 0; choices--) {
        Place place = place_before(anchor);
        if (chance(m, 60) && !avoids(m, SHAPE_BRANCHES)) {
            so_far = add_branching_choice(m, anchor, condition, so_far);
        } else {
            Value *other = pick_outcome(m, place, condition, so_far);
            so_far = chance(m, 50) ? select_between(place, condition, so_far, other)
                                   : select_between(place, condition, other, so_far);
        }
        place = place_before(anchor);
        if (choices > 1)
            condition = chance(m, 50) ? add_related_condition(m, place, condition)
                        : so_far->type == type_i1
                            ? so_far
                            : formula_test(m, place, pick_formula(m, 1), VALUES(so_far));
    }
    want_returned(m, so_far);
    return true;
}

MUTATION(llvm_web, "choose a value by selects and phis under related conditions", .weight = 28,
         FEATURES(LLVM_WEBS));

// Switches

// Cases that lie evenly, and values that may follow a line, as a lookup table wants them.
static bool mutate_llvm_switch_table(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    const Type *type =
        chance(m, 20) ? type_integer(m->program, between(m, 2, 4)) : pick_integer_type(m);
    const Type *result_type = chance(m, 15) ? type_i1 : pick_integer_type(m);
    Place place = place_before(anchor);
    Value *subject = add_formula(m, place, variable(m, place, type), ONE_OF(m, int, 0, 0, 1));
    Block *head = anchor->block, *join = block_split(anchor);
    Value *phi = block_add_argument(join, result_type);
    Op *op = build_op(place_at_end(head), OP_SWITCH, VALUES(subject), NO_TYPES);
    UnsignedWide first = chance(m, 70) ? between(m, -2, 2) : pick_bits(m, type);
    UnsignedWide entry = pick_bits(m, result_type), slope = pick_bits(m, result_type);
    int64_t stride = ONE_OF(m, int64_t, 1, 1, 1, 2, 4);
    unsigned stray_percent = ONE_OF(m, unsigned, 0, 0, 20, 70);
    for (int64_t at = -1, count = between(m, 2, 5); at < count; at++, entry += slope) {
        int64_t value = (int64_t)type_wrap(type, first + (UnsignedWide)(at * stride));
        if (at >= 0 && (switch_has_case(op, value) || chance(m, stray_percent / 4)))
            continue;
        Block *block = add_block_after(head);
        op_add_edge(op, block, NO_VALUES)->case_value = at < 0 ? 0 : value;
        place = place_at_end(block);
        if (at < 0 && chance(m, 20)) {
            build_op(place, OP_LLVM_UNREACHABLE, NO_VALUES, NO_TYPES);
            continue;
        }
        Value *outcome = !chance(m, stray_percent) ? splat_bits(m, place, result_type, (Wide)entry)
                         : chance(m, 50)           ? hole(m, result_type)
                                                   : convert(m, place, subject, result_type);
        build_jump(place, join, VALUES(outcome));
    }
    want_returned(m, phi);
    return true;
}

MUTATION(llvm_switch_table, "map a number to another by a switch", .weight = 6, FEATURES(LLVM_WEBS),
         .aims = AIM(BRANCHES));

// Twins

static bool may_have_twin(Mutation *m, const Op *op) {
    return op->operands.count && op->kind != OP_UNKNOWN && !op_is(op, ALLOCATES_STACK) &&
           op->next && is_cfg_anchor(m, op) && op_function(op);
}

static void disturb(Mutation *m, Op *twin) {
    if (chance(m, 60))
        change_promises(m, twin);
    Use *use = twin->operands.count ? rng_pick(m->rng, twin->operands) : NULL;
    if (use && type_is_scalar(use->value->type) && operand_is_free(use) && chance(m, 15))
        use_set(use, hole(m, use->value->type));
}

static bool is_used_outside(const Value *value, const Block *block) {
    FOR_EACH_USE (use, value)
        if (use->user->block != block)
            return true;
    return false;
}

// The range stands in both arms of a branch, for a pass to hoist or to sink.
static void add_twin_arm(Mutation *m, OpRange range) {
    Value *condition = pick_condition(m, place_before(range.first));
    Block *head = range.first->block, *join = branch_around(m, range, condition);
    Block *arm = op_edge(head->last, 0)->target, *other = edge_split(op_edge(head->last, 1));
    Mapping mapping = {.arena = m->scratch};
    for (Op *op = arm->first; op->next; op = op->next) {
        Op *twin = op_clone(m->program, op, &mapping);
        op_move(twin, other, other->last);
        FOR_EACH (Value *, result, op->results) {
            if (!is_used_outside(result, arm) || !op->operands.count)
                continue;
            Value *phi = block_add_argument(join, result->type);
            FOR_EACH_USE (use, result)
                if (use->user->block != arm)
                    use_set(use, phi);
            edge_add_argument(op_edge(arm->last, 0), result);
            edge_add_argument(op_edge(other->last, 0), op_result(twin, result->index));
        }
        disturb(m, twin);
    }
}

// A copy comes first, perhaps under a condition, which makes the op redundant in whole or in part.
static void add_earlier_twin(Mutation *m, Op *op) {
    Op *twin = op_clone(m->program, op, &(Mapping){.arena = m->scratch});
    Value *condition = chance(m, 50) ? pick_condition(m, place_before(op)) : NULL;
    op_move(twin, op->block, op);
    disturb(m, chance(m, 70) ? twin : op);
    if (condition && !avoids(m, SHAPE_BRANCHES))
        branch_around(m, (OpRange){twin, op}, condition);
    FOR_EACH (Value *, result, twin->results)
        if (chance(m, 70))
            want_returned(m, result);
}

static bool mutate_llvm_twin(Mutation *m) {
    Op *op = pick_op(m, may_have_twin);
    if (!op)
        return false;
    OpRange range = {op, op->next};
    while (chance(m, 50) && (may_have_twin(m, range.end) || op_form(range.end) == FORM_CONSTANT))
        range.end = range.end->next;
    if (chance(m, 50) && !avoids(m, SHAPE_BRANCHES))
        add_twin_arm(m, range);
    else
        add_earlier_twin(m, op);
    return true;
}

MUTATION(llvm_twin, "repeat instructions with other promises, earlier or in another arm",
         .weight = 16, .is_detail = true, FEATURES(LLVM_WEBS));

// The order of a phi's entries

static bool leads_to_phi(Mutation *m, const Op *op) {
    FOR_EACH (Edge *, edge, op->edges)
        if (edge->target->arguments.count && edge->target->predecessors.count > 1)
            return is_known_branch(m, op);
    return false;
}

static bool mutate_llvm_phi_order(Mutation *m) {
    Op *branch = pick_op(m, leads_to_phi);
    if (!branch)
        return false;
    IntegerList ranks = {0};
    for (int count = ONE_OF(m, int, 1, 1, 2, 3); count > 0; count--)
        vec_push(m->scratch, &ranks, ONE_OF(m, int64_t, -2, -1, 1, 2));
    op_set_attribute(branch, (Attribute){.name = LL_ORDER,
                                         .value = integers_encode(m->scratch, type_i64, ranks)});
    return true;
}

MUTATION(llvm_phi_order, "reorder the entries of a phi", .weight = 4, .is_detail = true,
         FEATURES(LLVM_IR));
