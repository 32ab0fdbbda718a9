// Plain scalar computation, and selects over values of any type. chains.c makes the rest of arith.
#include "mutators/arithmetic.h"

FEATURE(FLOATS, .when_generating = 20, .when_mutating = 20);

static OpKind pick_binary(Mutation *m, const Type *type) {
    if (type->kind == TYPE_FLOAT)
        return pick_binary_kind(m, type);
    // Most of the time an op that loses no bits, so that both operands show in the result.
    OpKind kind = type == type_i1 ? ONE_OF(m, OpKind, OP_XORI, OP_XORI, OP_ANDI, OP_ORI)
                  : chance(m, 55) ? ONE_OF(m, OpKind, OP_ADDI, OP_ADDI, OP_SUBI, OP_XORI, OP_MULI)
                                  : pick_binary_kind(m, type);
    return may_add(m, kind) ? kind : OP_UNKNOWN;
}

Value *combine(Mutation *m, Place place, Value *left, Value *right) {
    OpKind kind = pick_binary(m, left->type);
    if (kind == OP_UNKNOWN)
        return left;
    if (op_table[kind]->traits & (DIVIDES | SHIFTS))
        return build_value(place, kind, VALUES(left, hole(m, left->type)), left->type);
    return build_value(place, kind, chance(m, 70) ? VALUES(left, right) : VALUES(right, left),
                       left->type);
}

static Value *convert_and_back(Mutation *m, Place place, Value *value) {
    Value *other = value_convert(m, place, value, pick_scalar_type(m));
    return other ? value_convert(m, place, other, value->type) : NULL;
}

static bool mutate_arithmetic(Mutation *m) {
    Use *use = chance(m, 70) ? pick_use(m, NULL, has_scalar) : NULL;
    if (!use) {
        Op *anchor = pick_op(m, is_anchor);
        if (anchor)
            add_work(m, place_before(anchor));
        return anchor;
    }
    Place place = place_before(use->user);
    Value *old = use->value;
    Value *changed = chance(m, 15) ? convert_and_back(m, place, old) : NULL;
    if (!changed && old->type->kind == TYPE_FLOAT && may_add(m, OP_NEGF) && chance(m, 20))
        changed = build_value(place, OP_NEGF, VALUES(old), old->type);
    if (!changed || changed == old)
        changed = combine(m, place, old, hole(m, old->type));
    use_set(use, changed);
    return true;
}

MUTATION(arithmetic, "compute an operand from its old value", .weight = 14, .is_detail = true,
         .needs = OP_ADDI);

static Value *add_select(Mutation *m, Place place, Value *one, Value *other) {
    Value *condition = hole(m, type_i1);
    return build_value(
        place, OP_SELECT,
        chance(m, 50) ? VALUES(condition, one, other) : VALUES(condition, other, one), one->type);
}

static void select_for(Mutation *m, Use *use) {
    Place place = place_before(use->user);
    const Type *type = use->value->type;
    Value *other = chance(m, 50) ? value_make(m, place, type) : hole(m, type);
    use_set(use, add_select(m, place, use->value, other));
}

static bool mutate_select(Mutation *m) {
    Use *use = pick_use(m, NULL, has_scalar);
    if (use)
        select_for(m, use);
    return use;
}

MUTATION(select, "choose between an operand and another value", .weight = 4, .needs = OP_SELECT);

static bool mutate_owned_select(Mutation *m) {
    Use *use = chance(m, 70) ? pick_use(m, NULL, has_no_scalar) : NULL;
    if (use) {
        select_for(m, use);
        return true;
    }
    const Type *type = pick_owned_type(m);
    Op *anchor = type ? pick_op(m, is_anchor) : NULL;
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    Value *one = value_pick(m, place, type);
    want_used(m, add_select(m, place, one, value_make(m, place, type)));
    return true;
}

MUTATION(owned_select, "select between buffers or counted values", .weight = 11, .needs = OP_SELECT,
         .aims = AIM(OWNED_SELECT));

static bool is_tweakable(Mutation *m UNUSED, const Op *op) {
    return (op_is_binary(op->kind) || op_form(op) == FORM_COMPARE) &&
           type_is_scalar(op_operand(op, 0)->type) && !operand_steers_loop(op->operands.items[0]);
}

static void tweak_op(Mutation *m, Op *op) {
    if (op_form(op) == FORM_COMPARE) {
        int count = op->kind == OP_CMPF ? FLOAT_PREDICATE_COUNT : INT_PREDICATE_COUNT;
        op->immediate = between(m, 0, count - 1);
        return;
    }
    Value *result = op_result(op, 0);
    Value *changed = combine(m, place_before(op), op_operand(op, 0), op_operand(op, 1));
    value_replace_uses(result, changed);
    op_discard(op);
}

static bool mutate_tweak(Mutation *m) {
    Op *op = chance(m, 50) ? pick_op(m, is_tweakable) : NULL;
    if (op) {
        tweak_op(m, op);
        return true;
    }
    Use *use = may_add(m, OP_CONSTANT) ? pick_use(m, NULL, has_scalar) : NULL;
    if (use)
        use_set(use, pick_constant(m, use->value->type));
    return use;
}

MUTATION(tweak, "change a constant, a predicate or an opcode", .weight = 6, .is_detail = true);

static bool decides(Mutation *m, const Use *use) {
    OpForm form = op_form(use->user);
    return use->index == 0 && has_scalar(m, use) &&
           (form == FORM_BRANCH || form == FORM_SWITCH || form == FORM_IF || form == FORM_SELECT ||
            form == FORM_REGION_SWITCH || form == FORM_CONDITION);
}

static bool mutate_constant_condition(Mutation *m) {
    Use *use = pick_use(m, NULL, decides);
    if (use)
        use_set(use, number(m, use->value->type, between(m, 0, 3)));
    return use;
}

MUTATION(constant_condition, "decide a branch or a select by a constant", .weight = 3,
         .needs = OP_CONSTANT, .aims = AIM(CONSTANT_CONDITION));
