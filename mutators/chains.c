// Chains of related ops, which is what the rules of a simplifier match: an op twice, an op and its
// inverse, a cast there and back, a compare and a select. Ops are related by their kernels.
#include "mutators/arithmetic.h"

FEATURE(NUMERIC, .when_generating = 27, .when_mutating = 25);

typedef struct {
    Mutation *m;
    Place place;
    ValueList values; // the start, and the result of each link
} Chain;

// NULL when it does not apply to the value.
typedef Value *Link(Chain *chain, Value *value);

// `left` itself when no op has the kernel.
static Value *apply(Mutation *m, Place place, Kernel *kernel, Value *left, Value *right) {
    OpKind kind = pick_elementwise(m, (OpQuery){left->type, left->type, .kernel = kernel});
    return kind ? add_elementwise(m, place, kind, VALUES(left, right), left->type) : left;
}

// NULL when no op does that.
static Value *cast(Mutation *m, Place place, Value *value, const Type *type) {
    if (value->type == type)
        return NULL;
    OpKind kind = pick_elementwise(m, (OpQuery){value->type, type, .form = FORM_CAST});
    return kind ? add_elementwise(m, place, kind, VALUES(value), type) : NULL;
}

// Known ranges

static Value *at_most(Mutation *m, Place place, Value *value, Wide limit) {
    Kernel *kernel = ONE_OF(m, Kernel *, unsigned_min, unsigned_min, integer_and);
    if (limit > 0 && chance(m, 20))
        kernel = unsigned_remainder;
    return apply(m, place, kernel, value, constant_with_bits(m, value->type, limit));
}

static Value *clamp(Mutation *m, Place place, Value *value) {
    bool is_float = value->type->kind == TYPE_FLOAT;
    Wide one = pick_bits(m, value->type), other = pick_bits(m, value->type);
    bool is_in_order =
        is_float ? float_value(value->type, one) < float_value(value->type, other) : one < other;
    Value *low = constant_with_bits(m, value->type, is_in_order ? one : other);
    Value *high = constant_with_bits(m, value->type, is_in_order ? other : one);
    value = apply(m, place, is_float ? float_maximum : signed_max, value, low);
    return apply(m, place, is_float ? float_minimum : signed_min, value, high);
}

Value *limit_range(Mutation *m, Place place, Value *value) {
    const Type *type = value->type;
    if (type->kind == TYPE_FLOAT || chance(m, 25))
        return clamp(m, place, value);
    const Type *narrow = ONE_OF(m, const Type *, type_i1, type_i8, type_i8, type_i16, type_i32);
    Value *part =
        narrow->width < type->width && chance(m, 35) ? cast(m, place, value, narrow) : NULL;
    Value *extended = part ? cast(m, place, part, type) : NULL;
    if (extended)
        return extended;
    Wide mask = type_greatest(type) >> rng_below(m->rng, type->width);
    return at_most(m, place, value, chance(m, 50) ? mask : pick_bits(m, type) & mask);
}

// Right operands

static Value *pick_partner(Chain *chain, const Type *type) {
    Mutation *m = chain->m;
    if (chance(m, 65))
        return pick_constant(m, type);
    Value *earlier = rng_pick(m->rng, chain->values);
    if (earlier->type == type && chance(m, 40))
        return earlier;
    Value *variable = value_variable(m, chain->place, type);
    return chance(m, 30) ? limit_range(m, chain->place, variable) : variable;
}

static bool is_zero(const Value *value) {
    int64_t number;
    return value_is_constant(value, &number) && number == 0;
}

// Mostly one for which the op is well defined.
static Value *pick_right_operand(Chain *chain, OpKind kind, const Type *type) {
    Mutation *m = chain->m;
    const OpInfo *info = op_table[kind];
    if (info->arity.operands < 2)
        return NULL;
    if (info->traits & (SHIFTS | PARTIAL) && chance(m, 90)) {
        Wide distance =
            type_wrap(type, chance(m, 25) ? type->width - 1 : rng_below(m->rng, type->width));
        return chance(m, 65)
                   ? constant_with_bits(m, type, distance)
                   : at_most(m, chain->place, value_variable(m, chain->place, type), distance);
    }
    Value *partner = pick_partner(chain, type);
    return info->traits & DIVIDES && is_zero(partner) ? number(m, type, 3) : partner;
}

// Links

static Value *link_with(Chain *chain, OpKind kind, Value *value, Value *right) {
    Mutation *m = chain->m;
    bool swaps = right && op_table[kind]->arity.operands > 1 &&
                 !(op_table[kind]->traits & (DIVIDES | SHIFTS | PARTIAL)) && chance(m, 20);
    Value *result = add_elementwise(
        m, chain->place, kind, swaps ? VALUES(right, value) : VALUES(value, right), value->type);
    if (result->op->results.count > 1 && chance(m, 40))
        want_used(m, result);
    return chance(m, 70) ? vec_last(&result->op->results) : result;
}

static Value *link_any(Chain *chain, Value *value) {
    OpKind kind = pick_elementwise(
        chain->m, (OpQuery){value->type, value->type, .is_inexact = chance(chain->m, 2)});
    return kind ? link_with(chain, kind, value, pick_right_operand(chain, kind, value->type))
                : NULL;
}

// The value's op, if that is plain arithmetic; otherwise that of a new link, or NULL.
static const Op *arithmetic_behind(Chain *chain, Value *value) {
    if (!value->op || op_form(value->op) != FORM_ARITHMETIC)
        value = link_any(chain, value);
    bool is_fit = value && op_form(value->op) == FORM_ARITHMETIC && op_info(value->op)->takes &&
                  may_add(chain->m, value->op->kind);
    return is_fit ? value->op : NULL;
}

static Value *link_again(Chain *chain, Value *value) {
    const Op *first = arithmetic_behind(chain, value);
    if (!first)
        return NULL;
    value = op_result(first, 0);
    Value *right = chance(chain->m, 30) ? vec_last(&first->operands)->value
                                        : pick_right_operand(chain, first->kind, value->type);
    Value *result = link_with(chain, first->kind, value, first->operands.count > 1 ? right : NULL);
    if (chance(chain->m, 80) && chain->m->vocabulary->ops.takes_flags[first->kind])
        result->op->flags = first->flags;
    return result;
}

// Each op undoes the other, or is its dual.
static Kernel *const inverses[][2] = {
    {integer_add, integer_subtract},
    {integer_multiply, signed_divide},
    {integer_multiply, unsigned_divide},
    {integer_multiply, signed_floor_divide},
    {integer_multiply, signed_remainder},
    {integer_multiply, signed_ceil_divide},
    {integer_multiply, unsigned_remainder},
    {integer_multiply, unsigned_ceil_divide},
    {shift_left, signed_shift_right},
    {shift_left, unsigned_shift_right},
    {integer_and, integer_or},
    {integer_xor, integer_xor},
    {signed_min, signed_max},
    {unsigned_min, unsigned_max},
    {float_add, float_subtract},
    {float_multiply, float_divide},
    {float_minimum, float_maximum},
    {float_min_number, float_max_number},
    {float_negate, float_abs},
};

static Kernel *pick_inverse(Mutation *m, Kernel *kernel) {
    Kernel *picked = NULL;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(inverses); i++)
        for (size_t side = 0; side < 2; side++)
            if (inverses[i][side] == kernel && rng_below(m->rng, ++count) == 0)
                picked = inverses[i][!side];
    return picked;
}

static Value *link_inverse(Chain *chain, Value *value) {
    Mutation *m = chain->m;
    const Op *first = arithmetic_behind(chain, value);
    if (!first)
        return NULL;
    value = op_result(first, 0);
    Kernel *inverse = pick_inverse(m, op_info(first)->kernel);
    OpKind kind = inverse
                      ? pick_elementwise(m, (OpQuery){value->type, value->type, .kernel = inverse})
                      : OP_UNKNOWN;
    if (!kind)
        return value;
    return link_with(chain, kind, value,
                     chance(m, 65) ? vec_last(&first->operands)->value
                                   : pick_right_operand(chain, kind, value->type));
}

static Value *link_cast(Chain *chain, Value *value) {
    return cast(chain->m, chain->place, value, pick_numeric_type(chain->m));
}

static Value *link_there_and_back(Chain *chain, Value *value) {
    Value *there = link_cast(chain, value);
    if (!there)
        return NULL;
    Value *changed = chance(chain->m, 35) ? link_any(chain, there) : NULL;
    there = changed ? changed : there;
    Value *back = cast(chain->m, chain->place, there, value->type);
    return back ? back : there;
}

// A comparison, or a test of a float's class.
static Value *link_test(Chain *chain, Value *value) {
    Mutation *m = chain->m;
    OpForm form = value->type->kind == TYPE_FLOAT ? FORM_OTHER : FORM_COMPARE;
    OpKind kind = pick_elementwise(
        m, (OpQuery){value->type, type_i1, .form = chance(m, 50) ? form : FORM_COMPARE});
    if (!kind)
        return NULL;
    Value *start = chain->values.items[0];
    bool meets_start = start != value && start->type == value->type && chance(m, 35);
    Value *right = meets_start ? start : pick_right_operand(chain, kind, value->type);
    return add_elementwise(m, chain->place, kind, VALUES(value, right), type_i1);
}

static Value *link_select(Chain *chain, Value *value) {
    Mutation *m = chain->m;
    Value *holds = may_add(m, OP_SELECT) ? link_test(chain, value) : NULL;
    if (!holds)
        return NULL;
    Value *one = chance(m, 75) ? value : pick_partner(chain, value->type);
    Value *other =
        chance(m, 60) ? vec_last(&holds->op->operands)->value : pick_partner(chain, value->type);
    return build_value(chain->place, OP_SELECT,
                       chance(m, 50) ? VALUES(holds, one, other) : VALUES(holds, other, one),
                       value->type);
}

// An op on a value whose range is known.
static Value *link_limited(Chain *chain, Value *value) {
    value = limit_range(chain->m, chain->place, value);
    Value *result = link_any(chain, value);
    return result ? result : value;
}

Value *add_chain(Mutation *m, Place place, Value *start, int length) {
    Chain chain = {m, place, {0}};
    vec_push(m->scratch, &chain.values, start);
    for (int tries = 0; tries < 2 * length && chain.values.count <= (size_t)length; tries++) {
        Link *link =
            ONE_OF(m, Link *, link_any, link_any, link_any, link_any, link_again, link_again,
                   link_inverse, link_inverse, link_cast, link_there_and_back, link_there_and_back,
                   link_test, link_select, link_limited, link_limited);
        Value *result = link(&chain, vec_last(&chain.values));
        if (result)
            vec_push(m->scratch, &chain.values, result);
    }
    return vec_last(&chain.values);
}

Value *add_closed_chain(Mutation *m, Place place, Value *start, int length) {
    Value *end = add_chain(m, place, start, length);
    Value *closed = end->type == start->type ? end : cast(m, place, end, start->type);
    return closed ? closed : start;
}

// Mutations

// An anchor in a function, or NULL. At the end of the entry block, ops run in every scenario.
static Op *pick_site(Mutation *m) {
    Op *anchor = pick_op(m, is_anchor);
    const Op *function = anchor ? op_function(anchor) : NULL;
    if (!function)
        return NULL;
    Op *end = op_entry(function, 0)->last;
    return chance(m, 50) && is_anchor(m, end) ? end : anchor;
}

static bool mutate_chain(Mutation *m) {
    Op *site = pick_site(m);
    if (!site)
        return false;
    Place place = place_before(site);
    const Type *type = pick_numeric_type(m);
    Value *start = chance(m, 15) ? pick_constant(m, type) : value_variable(m, place, type);
    Value *result = add_chain(m, place, start, ONE_OF(m, int, 1, 1, 1, 2, 2, 3));
    if (result != start)
        want_returned(m, result);
    return result != start;
}

MUTATION(chain, "compute and return a chain of related ops", .weight = 200, FEATURES(NUMERIC),
         .needs = OP_CONSTANT);

// The ops share their operands, so that a small program tries many rules for single ops.
static bool mutate_fan(Mutation *m) {
    Op *site = pick_site(m);
    if (!site)
        return false;
    Chain chain = {m, place_before(site), {0}};
    const Type *type = pick_numeric_type(m);
    Value *left = chance(m, 45) ? pick_constant(m, type) : value_variable(m, chain.place, type);
    vec_push(m->scratch, &chain.values, left);
    Value *right = pick_partner(&chain, type);
    bool has_added = false;
    for (int64_t count = between(m, 3, 6); count > 0; count--) {
        OpKind kind = pick_elementwise(m, (OpQuery){type, type, .form = FORM_ARITHMETIC});
        if (!kind || (op_table[kind]->traits & DIVIDES && is_zero(right)))
            continue;
        bool needs_own = op_table[kind]->traits & (SHIFTS | PARTIAL);
        want_returned(m, link_with(&chain, kind, left,
                                   needs_own ? pick_right_operand(&chain, kind, type) : right));
        has_added = true;
    }
    return has_added;
}

MUTATION(fan, "return the results of several ops on the same operands", .weight = 80,
         FEATURES(NUMERIC), .needs = OP_CONSTANT);

static bool mutate_chain_operand(Mutation *m) {
    Use *use = pick_use(m, NULL, has_scalar);
    if (use)
        use_set(use,
                add_closed_chain(m, place_before(use->user), use->value, ONE_OF(m, int, 1, 1, 2)));
    return use;
}

MUTATION(chain_operand, "send an operand through a chain of related ops", .weight = 25,
         .is_detail = true, FEATURES(NUMERIC), .needs = OP_CONSTANT);

static bool has_constant(Mutation *m, const Use *use) {
    return has_scalar(m, use) && use->value->op && op_form(use->value->op) == FORM_CONSTANT;
}

static bool mutate_edge_constant(Mutation *m) {
    Use *use = pick_use(m, NULL, has_constant);
    if (use)
        use_set(use, pick_constant(m, use->value->type));
    return use;
}

MUTATION(edge_constant, "move a constant, often to an edge of its type", .weight = 8,
         .is_detail = true, FEATURES(NUMERIC), .needs = OP_CONSTANT);
