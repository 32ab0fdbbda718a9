// Affine loops and conditions, loads and stores whose subscripts follow them, and index arithmetic.
#include "ir/attribute.h"
#include "mutators/affine_maps.h"
#include "mutators/arithmetic.h"

FEATURE(AFFINE, .when_generating = 20, .when_mutating = 40);

static MapBuilder map_before(Mutation *m, Op *op) {
    return (MapBuilder){m, .place = place_for_operands(op)};
}

// affine.apply, affine.min, affine.max

static Value *add_application(Mutation *m, Place place, OpKind kind) {
    Value *result = build_value(place, kind, NO_VALUES, type_index);
    MapBuilder map = map_before(m, result->op);
    map.takes_any_index = kind != OP_AFFINE_APPLY;
    map_add_result(&map, term_any(&map, ONE_OF(m, int, 1, 1, 2, 2, 3)));
    for (int64_t more = kind == OP_AFFINE_APPLY ? 0 : between(m, 0, 2); more > 0; more--)
        map_add_result(&map, chance(m, 45) ? term_number(m, between(m, -2, 8))
                                           : term_any(&map, (int)between(m, 0, 2)));
    map_attach(&map, result->op, "map");
    return result;
}

static bool mutate_affine_apply(Mutation *m) {
    OpKind kind = ONE_OF(m, OpKind, OP_AFFINE_APPLY, OP_AFFINE_APPLY, OP_AFFINE_MIN, OP_AFFINE_MAX);
    Op *anchor = may_add(m, kind) ? pick_op(m, is_anchor) : NULL;
    if (anchor)
        want_returned(m, add_application(m, place_before(anchor), kind));
    return anchor;
}

MUTATION(affine_apply, "add an affine.apply, min or max", .weight = 10, FEATURES(AFFINE));

// affine.linearize_index, affine.delinearize_index

// An entry of 0 stands for a dynamic one.
static void set_basis(Mutation *m, Op *op, IntegerList bounds) {
    IntegerList basis = {0};
    for (size_t i = chance(m, 50); i < bounds.count; i++) {
        vec_push(m->scratch, &basis, bounds.items[i] ? bounds.items[i] : DYNAMIC_SIZE);
        if (!bounds.items[i])
            op_add_operand(op, hole(m, type_index));
    }
    op_set_integers(op, "static_basis", basis);
}

static IntegerList pick_bounds(Mutation *m, size_t count) {
    IntegerList bounds = {0};
    while (bounds.count < count)
        vec_push(m->scratch, &bounds, ONE_OF(m, int64_t, 0, 1, 2, 2, 3, 4, 4, 4, 6, 8, 16));
    return bounds;
}

static ValueList linearize(Mutation *m, Place place, ValueList digits, IntegerList bounds) {
    Op *op = build_op(place, OP_AFFINE_LINEARIZE, digits, TYPES(type_index));
    set_basis(m, op, bounds);
    if (chance(m, 40))
        op_set_property(op, "disjoint", NULL);
    return op->results;
}

static ValueList delinearize(Mutation *m, Place place, Value *index, IntegerList bounds) {
    Op *op = build_op(place, OP_AFFINE_DELINEARIZE, VALUES(index), NO_TYPES);
    while (op->results.count < bounds.count)
        op_add_result(op, type_index);
    set_basis(m, op, bounds);
    return op->results;
}

// One of the two ops, and often the other after it, with the same basis or another.
static bool mutate_linearize(Mutation *m) {
    Op *anchor = may_add(m, OP_AFFINE_DELINEARIZE) ? pick_op(m, is_anchor) : NULL;
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    IntegerList bounds = pick_bounds(m, between(m, 2, 3));
    ValueList values = {0};
    for (size_t count = chance(m, 50) ? 1 : bounds.count; count > 0; count--)
        vec_push(m->scratch, &values,
                 chance(m, 75) ? value_variable(m, place, type_index)
                               : number(m, type_index, between(m, -1, 3)));
    for (int64_t steps = between(m, 1, 2); steps > 0; steps--) {
        values = values.count == 1 ? delinearize(m, place, values.items[0], bounds)
                                   : linearize(m, place, values, bounds);
        if (chance(m, 40))
            bounds = pick_bounds(m, values.count == 1 ? (size_t)between(m, 2, 3) : values.count);
    }
    FOR_EACH (Value *, value, values)
        want_returned(m, value);
    return true;
}

MUTATION(linearize, "split an index into digits, or join them", .weight = 4, FEATURES(AFFINE),
         .needs = OP_AFFINE_LINEARIZE);

// affine.load, affine.store

// Mostly the variable of the loop at the dimension's own depth, with an offset.
static Term pick_subscript(MapBuilder *map, const Type *buffer, size_t dimension) {
    Mutation *m = map->m;
    int64_t extent = buffer->shape[dimension];
    ValueList inductions = inductions_around(m, map->place);
    if (extent <= 1 || extent > INT32_MAX)
        return term_number(m, 0);
    if (chance(m, inductions.count ? 10 : 80))
        return term_number(m, between(m, 0, extent - 1));
    if (!inductions.count || chance(m, 12))
        return term_within(m, term_any(map, (int)between(m, 0, 2)), extent);
    size_t outside = buffer->rank - dimension;
    Value *induction = outside <= inductions.count && chance(m, 85)
                           ? inductions.items[inductions.count - outside]
                           : rng_pick(m->rng, inductions);
    if (chance(m, 6) && may_add(m, OP_AFFINE_APPLY))
        induction = add_application(m, map->place, OP_AFFINE_APPLY);
    Term term = term_dimension(map, induction);
    if (induction->op)
        term.high = extent; // its range is not known
    return term_within(m, chance(m, 12) ? term_scale(m, term, ONE_OF(m, int64_t, 2, -1)) : term,
                       extent);
}

void make_access_affine(Mutation *m, Op *access) {
    size_t buffer_at = access->kind == OP_STORE;
    OpKind kind = buffer_at ? OP_AFFINE_STORE : OP_AFFINE_LOAD;
    const Type *buffer = op_operand(access, buffer_at)->type;
    if (!may_add(m, kind) || buffer->kind != TYPE_MEMREF ||
        (access->kind != OP_LOAD && access->kind != OP_STORE))
        return;
    while (access->operands.count > buffer_at + 1)
        op_erase_operand(access, buffer_at + 1);
    op_become(access, kind);
    MapBuilder map = map_before(m, access);
    for (size_t i = 0; i < buffer->rank; i++)
        map_add_result(&map, pick_subscript(&map, buffer, i));
    map_attach(&map, access, "map");
}

static bool is_plain_access(Mutation *m, const Op *op) {
    return (op->kind == OP_LOAD || op->kind == OP_STORE) && is_anchor(m, op);
}

static bool mutate_affine_access(Mutation *m) {
    Op *access = pick_op(m, is_plain_access);
    if (access)
        make_access_affine(m, access);
    return access;
}

MUTATION(affine_access, "make a load or a store affine", .weight = 8, FEATURES(AFFINE, BUFFERS),
         .needs = OP_AFFINE_LOAD);

static bool is_affine_access(Mutation *m UNUSED, const Op *op) {
    return op->kind == OP_AFFINE_LOAD || op->kind == OP_AFFINE_STORE;
}

static bool mutate_subscripts(Mutation *m) {
    Op *access = pick_op(m, is_affine_access);
    if (!access || op_operand_type(access, op_is(access, WRITES))->kind != TYPE_MEMREF)
        return false;
    op_become(access, op_info(access)->plainer);
    make_access_affine(m, access);
    return true;
}

MUTATION(subscripts, "give an affine access other subscripts", .weight = 4, .is_detail = true,
         FEATURES(AFFINE), .needs = OP_AFFINE_STORE);

// affine.for, affine.if

// A dynamic bound mostly has a constant beside it, which keeps the loop short.
static void set_bound(Mutation *m, Op *loop, const char *property, int64_t constant,
                      unsigned dynamic_percent) {
    MapBuilder map = map_before(m, loop);
    bool is_dynamic = chance(m, dynamic_percent);
    if (!is_dynamic || chance(m, 60))
        map_add_result(&map, term_number(m, constant));
    if (is_dynamic)
        map_add_result(&map, term_any(&map, ONE_OF(m, int, 0, 0, 1, 1, 2)));
    map_attach(&map, loop, property);
}

Op *add_affine_loop(Mutation *m, Place place, bool is_regular) {
    Op *loop = build_op(place, OP_AFFINE_FOR, NO_VALUES, NO_TYPES);
    Op *end = add_region(loop, TYPES(type_index));
    int64_t lower = is_regular ? 0 : ONE_OF(m, int64_t, 0, 0, 0, 1, 1, 3, -2);
    int64_t span = is_regular ? ONE_OF(m, int64_t, 2, 3, 4, 4)
                              : ONE_OF(m, int64_t, -1, 0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 8);
    loop->immediate = is_regular ? 1 : ONE_OF(m, int64_t, 1, 1, 1, 2, 3);
    set_bound(m, loop, "lowerBoundMap", lower, is_regular ? 0 : 12);
    set_bound(m, loop, "upperBoundMap", lower + span, is_regular ? 0 : 30);
    return end;
}

static bool mutate_wrap_in_affine_for(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (!range.first)
        return false;
    Op *end = add_affine_loop(m, place_before(range.first), false);
    fill_loop(m, range, end);
    FOR_EACH_OP (op, end->block)
        if (is_plain_access(m, op) && chance(m, 80))
            make_access_affine(m, op);
    return true;
}

MUTATION(wrap_in_affine_for, "put ops in an affine.for, which may never run", .weight = 12,
         FEATURES(AFFINE), .needs = OP_AFFINE_FOR);

static bool mutate_wrap_in_affine_if(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (!range.first)
        return false;
    Op *op = build_op(place_before(range.first), OP_AFFINE_IF, NO_VALUES, NO_TYPES);
    fill_then_and_else(m, op, range);
    MapBuilder set = map_before(m, op);
    for (int count = ONE_OF(m, int, 1, 1, 2); count > 0; count--) {
        Term term = term_any(&set, (int)between(m, 0, 2));
        // It is 0 somewhere in its range, so that the condition goes both ways.
        int64_t pivot = term.low + between(m, 0, term.high - term.low < 3 ? 1 : 3);
        term = term_shift(m, term, -pivot);
        map_add_constraint(&set, chance(m, 30) ? term_scale(m, term, -1) : term, chance(m, 25));
    }
    map_attach(&set, op, "condition");
    maybe_add_result(m, op, 40);
    return true;
}

MUTATION(wrap_in_affine_if, "put ops in an affine.if", .weight = 5, FEATURES(AFFINE),
         .needs = OP_AFFINE_IF);
