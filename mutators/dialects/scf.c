// Wraps ranges of ops in regions. Completion gives the new op a result for each value that is still
// needed outside.
#include "mutators/arithmetic.h"

FEATURE(REGIONS, .when_generating = 55, .when_mutating = 100);

Op *add_region(Op *op, TypeList arguments) {
    Block *body = op_add_body(op, arguments);
    OpKind exit = op_kind_exit(op->kind, op->regions.count - 1);
    return build_op(place_at_end(body), exit, NO_VALUES, NO_TYPES);
}

OpRange pick_any_range(Mutation *m) {
    Op *anchor = pick_op(m, is_anchor);
    return anchor ? pick_range(m, anchor) : (OpRange){0};
}

void maybe_add_result(Mutation *m, Op *op, unsigned percent) {
    if (chance(m, percent) && !avoids(m, SHAPE_REGION_RESULT))
        add_lane(m, channel_of_results(m->scratch, op), pick_type(m));
}

static void fill_region(Mutation *m, OpRange range, Op *end) {
    range_move(range, place_before(end));
    if (range.first == range.end || chance(m, 15))
        add_work(m, place_before(end));
}

void fill_loop(Mutation *m, OpRange range, Op *body_end) {
    fill_region(m, range, body_end);
    if (chance(m, 50))
        want_used(m, block_argument(body_end->block, 0));
    if (op_is(op_parent(body_end), STRUCTURED))
        maybe_add_result(m, op_parent(body_end), 50);
}

void fill_then_and_else(Mutation *m, Op *op, OpRange range) {
    fill_region(m, range, add_region(op, NO_TYPES));
    if (chance(m, 65))
        op_add_region(op);
    else
        add_work(m, place_before(add_region(op, NO_TYPES)));
}

Op *wrap_in_if(Mutation *m, OpRange range, Value *condition) {
    Op *op = build_op(place_before(range.first), OP_IF, VALUES(condition), NO_TYPES);
    fill_then_and_else(m, op, range);
    return op;
}

static bool mutate_wrap_in_if(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (range.first)
        maybe_add_result(m, wrap_in_if(m, range, hole(m, type_i1)), 40);
    return range.first;
}

MUTATION(wrap_in_if, "put ops in an scf.if", .weight = 9, FEATURES(REGIONS), .needs = OP_IF);

Op *add_bounded_loop(Mutation *m, Place place, OpKind kind, const Type *type) {
    Op *loop = build_op(place, kind, holes(m, TYPES(type, type, type)), NO_TYPES);
    return add_region(loop, TYPES(type));
}

ValueList pick_loop_bounds(Mutation *m, Place place, const Type *type) {
    int64_t start = ONE_OF(m, int64_t, 0, 0, 0, 1, 1, 2, 3, -1, -3);
    int64_t span = ONE_OF(m, int64_t, -2, 0, 1, 2, 3, 3, 4, 4, 5, 7);
    Value *lower = chance(m, 30) ? value_variable(m, place, type) : number(m, type, start);
    Value *upper = number(m, type, start + span);
    if (chance(m, 35))
        upper = value_variable(m, place, type);
    else if (value_block(lower) && may_add(m, OP_ADDI) && chance(m, 40))
        upper = build_value(place, OP_ADDI, VALUES(lower, number(m, type, span)), type);
    Value *step = chance(m, 8) ? value_variable(m, place, type)
                               : number(m, type, ONE_OF(m, int64_t, 1, 1, 1, 1, 2, 2, 3, 4));
    ValueList bounds = {0};
    vec_push(m->scratch, &bounds, lower);
    vec_push(m->scratch, &bounds, upper);
    vec_push(m->scratch, &bounds, step);
    return bounds;
}

static bool is_for(Mutation *m UNUSED, const Op *op) {
    return op->kind == OP_FOR && type_is_int_or_index(op_operand_type(op, 0));
}

static bool mutate_loop_bounds(Mutation *m) {
    Op *loop = pick_op(m, is_for);
    if (!loop)
        return false;
    // Ahead of the whole nest, which stays a perfect one.
    Op *outermost = loop;
    while (op_parent(outermost)->kind == OP_FOR && chance(m, 80))
        outermost = op_parent(outermost);
    ValueList bounds = pick_loop_bounds(m, place_before(outermost), op_operand_type(loop, 0));
    FOR_EACH (Value *, bound, bounds)
        use_set(loop->operands.items[bound_at], bound);
    return true;
}

MUTATION(loop_bounds, "give an scf.for dynamic, negative or empty bounds", .weight = 10,
         .is_detail = true, FEATURES(LOOP_NESTS), .needs = OP_CONSTANT);

static bool mutate_wrap_in_for(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (!range.first)
        return false;
    const Type *type =
        m->vocabulary->loops_need_index || chance(m, 92) ? type_index : pick_integer_type(m);
    fill_loop(m, range, add_bounded_loop(m, place_before(range.first), OP_FOR, type));
    return true;
}

MUTATION(wrap_in_for, "put ops in an scf.for", .weight = 6, FEATURES(REGIONS), .needs = OP_FOR);

// Tests a counter or, less often, any condition; the loop then runs once or for ever.
static bool mutate_wrap_in_while(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (!range.first || !may_add(m, OP_ADDI) || !may_add(m, OP_CMPI))
        return false;
    const Type *type = pick_integer_type(m);
    Op *loop =
        build_op(place_before(range.first), OP_WHILE, VALUES(number(m, type, 0)), TYPES(type));
    Op *condition = add_region(loop, TYPES(type)), *yield = add_region(loop, TYPES(type));
    Value *goes_on, *counter = block_argument(condition->block, 0);
    fill_region(m, range, chance(m, 50) ? condition : yield);
    if (chance(m, 88)) {
        counter = count_up(m, place_before(condition), counter, &goes_on);
    } else {
        goes_on = hole(m, type_i1);
    }
    op_add_operand(condition, goes_on);
    op_add_operand(condition, counter);
    op_add_operand(yield, block_argument(yield->block, 0));
    if (chance(m, 50))
        want_results_used(m, loop);
    if (chance(m, 50)) {
        const Type *carried = pick_type(m);
        add_lane(m, channel_of_while_entry(m->scratch, loop), carried);
        add_lane(m, channel_of_results(m->scratch, loop), carried);
    }
    return true;
}

MUTATION(wrap_in_while, "put ops in an scf.while", .weight = 5, FEATURES(REGIONS),
         .needs = OP_WHILE);

static bool mutate_wrap_in_switch(Mutation *m) {
    OpRange range = pick_any_range(m);
    if (!range.first)
        return false;
    Op *op =
        build_op(place_before(range.first), OP_INDEX_SWITCH, VALUES(hole(m, type_index)), NO_TYPES);
    int64_t case_count = between(m, 0, 2), filled = between(m, 0, case_count);
    for (int64_t i = 0, value = 0; i <= case_count; i++) {
        Op *yield = add_region(op, NO_TYPES);
        if (i > 0) {
            yield->block->region->case_value = value += between(m, 0, 1);
            value++;
        }
        if (i == filled)
            fill_region(m, range, yield);
        else if (chance(m, 40))
            add_work(m, place_before(yield));
    }
    maybe_add_result(m, op, 40);
    return true;
}

MUTATION(wrap_in_switch, "put ops in an scf.index_switch", .weight = 3, FEATURES(REGIONS),
         .needs = OP_INDEX_SWITCH);

static bool has_cases(Mutation *m UNUSED, const Op *op) {
    return op_form(op) == FORM_REGION_SWITCH ? op->regions.count > 1
                                             : op_form(op) == FORM_SWITCH && op->edges.count > 1;
}

// Of a switch over regions or over edges. The default is number 0.
static int64_t *case_value(const Op *op, size_t number) {
    return op->edges.count ? &op_edge(op, number)->case_value : &op_region(op, number)->case_value;
}

static bool mutate_wide_case(Mutation *m) {
    Op *op = pick_op(m, has_cases);
    if (!op || !type_is_int_or_index(op_operand_type(op, 0)))
        return false;
    size_t count = op->edges.count + op->regions.count;
    int64_t value = (int64_t)pick_bits(m, op_operand_type(op, 0));
    for (size_t i = 1; i < count; i++)
        if (*case_value(op, i) == value)
            return false;
    *case_value(op, between(m, 1, (int64_t)count - 1)) = value;
    return true;
}

MUTATION(wide_case, "give a switch a case that is large or negative", .weight = 8,
         .is_detail = true, FEATURES(NUMERIC));

// These regions are there to hold a CFG, so often begin one.
void maybe_add_blocks(Mutation *m, Op *end) {
    if (!is_on(m, BRANCHES) || !takes_branches(m, end->block->region) || chance(m, 40) ||
        avoids(m, SHAPE_NESTED_CFG) || avoids(m, SHAPE_BRANCHES))
        return;
    Block *join = branch_around(m, pick_range(m, end->block->first), hole(m, type_i1));
    if (chance(m, 60))
        add_lane(m, channel_of_block(m->scratch, join), pick_type(m));
}

static bool mutate_wrap_in_scope(Mutation *m) {
    OpKind kind = chance(m, 75) ? OP_EXECUTE_REGION : OP_ALLOCA_SCOPE;
    OpRange range = may_add(m, kind) ? pick_any_range(m) : (OpRange){0};
    if (!range.first)
        return false;
    Op *op = build_op(place_before(range.first), kind, NO_VALUES, NO_TYPES);
    Op *end = add_region(op, NO_TYPES);
    fill_region(m, range, end);
    maybe_add_blocks(m, end);
    maybe_add_result(m, op, 30);
    return true;
}

MUTATION(wrap_in_scope, "put ops in an scf.execute_region or a memref.alloca_scope", .weight = 4,
         FEATURES(REGIONS));
