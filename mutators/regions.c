// Wraps runs of ops in regions. Completion gives the new op a result for each value that is still
// needed outside.
#include "mutators/mutation.h"

Op *add_region(Op *op, TypeList arguments) {
    Block *body = op_add_body(op, arguments);
    OpKind exit = op_kind_exit(op->kind, op->regions.count - 1);
    return build_op(place_at_end(body), exit, NO_VALUES, NO_TYPES);
}

static Run pick_any_run(Mutation *m) {
    Op *anchor = pick_op(m, is_anchor);
    return anchor ? pick_run(m, anchor) : (Run){0};
}

static void maybe_add_result(Mutation *m, Op *op, unsigned percent) {
    if (chance(m, percent) && !avoids(m, SHAPE_REGION_RESULT))
        add_lane(m, channel_of_results(m->scratch, op), pick_type(m));
}

static void fill_region(Mutation *m, Run run, Op *end) {
    run_move(run, place_before(end));
    if (run.first == run.end || chance(m, 15))
        add_work(m, place_before(end));
}

void fill_loop(Mutation *m, Run run, Op *body_end) {
    fill_region(m, run, body_end);
    if (chance(m, 50))
        want_used(m, block_argument(body_end->block, 0));
    if (op_is(op_parent(body_end), STRUCTURED))
        maybe_add_result(m, op_parent(body_end), 50);
}

Op *wrap_in_if(Mutation *m, Run run, Value *condition) {
    Op *op = build_op(place_before(run.first), OP_IF, VALUES(condition), NO_TYPES);
    fill_region(m, run, add_region(op, NO_TYPES));
    if (chance(m, 65))
        op_add_region(op);
    else
        add_work(m, place_before(add_region(op, NO_TYPES)));
    return op;
}

bool mutate_wrap_in_if(Mutation *m) {
    Run run = pick_any_run(m);
    if (run.first)
        maybe_add_result(m, wrap_in_if(m, run, hole(m, type_i1)), 40);
    return run.first;
}

static Op *add_bounded_loop(Mutation *m, Place place, OpKind kind, const Type *type) {
    Op *loop = build_op(place, kind, holes(m, TYPES(type, type, type)), NO_TYPES);
    return add_region(loop, TYPES(type));
}

bool mutate_wrap_in_for(Mutation *m) {
    Run run = pick_any_run(m);
    if (!run.first)
        return false;
    const Type *type =
        m->vocabulary->loops_need_index || chance(m, 92) ? type_index : pick_integer_type(m);
    fill_loop(m, run, add_bounded_loop(m, place_before(run.first), OP_FOR, type));
    return true;
}

// Tests a counter or, less often, any condition; the loop then runs once or for ever.
bool mutate_wrap_in_while(Mutation *m) {
    Run run = pick_any_run(m);
    if (!run.first || !may_add(m, OP_ADDI) || !may_add(m, OP_CMPI))
        return false;
    const Type *type = pick_integer_type(m);
    Op *loop = build_op(place_before(run.first), OP_WHILE, VALUES(number(m, type, 0)), TYPES(type));
    Op *condition = add_region(loop, TYPES(type)), *yield = add_region(loop, TYPES(type));
    Value *goes_on, *counter = block_argument(condition->block, 0);
    fill_region(m, run, chance(m, 50) ? condition : yield);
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

bool mutate_wrap_in_switch(Mutation *m) {
    Run run = pick_any_run(m);
    if (!run.first)
        return false;
    Op *op =
        build_op(place_before(run.first), OP_INDEX_SWITCH, VALUES(hole(m, type_index)), NO_TYPES);
    int64_t case_count = between(m, 0, 2), filled = between(m, 0, case_count);
    for (int64_t i = 0, value = 0; i <= case_count; i++) {
        Op *yield = add_region(op, NO_TYPES);
        if (i > 0) {
            yield->block->region->case_value = value += between(m, 0, 1);
            value++;
        }
        if (i == filled)
            fill_region(m, run, yield);
        else if (chance(m, 40))
            add_work(m, place_before(yield));
    }
    maybe_add_result(m, op, 40);
    return true;
}

// These regions are there to hold a CFG, so often begin one.
static void maybe_add_blocks(Mutation *m, Op *end) {
    if (!is_on(m, BRANCHES) || !takes_branches(m, end->block->region) || chance(m, 40) ||
        avoids(m, SHAPE_NESTED_CFG) || avoids(m, SHAPE_BRANCHES))
        return;
    Block *join = branch_around(m, pick_run(m, end->block->first), hole(m, type_i1));
    if (chance(m, 60))
        add_lane(m, channel_of_block(m->scratch, join), pick_type(m));
}

bool mutate_wrap_in_scope(Mutation *m) {
    OpKind kind = chance(m, 75) ? OP_EXECUTE_REGION : OP_ALLOCA_SCOPE;
    Run run = may_add(m, kind) ? pick_any_run(m) : (Run){0};
    if (!run.first)
        return false;
    Op *op = build_op(place_before(run.first), kind, NO_VALUES, NO_TYPES);
    Op *end = add_region(op, NO_TYPES);
    fill_region(m, run, end);
    maybe_add_blocks(m, end);
    maybe_add_result(m, op, 30);
    return true;
}

bool mutate_wrap_in_openmp(Mutation *m) {
    bool is_loop = chance(m, 60) && may_add(m, OP_OMP_WSLOOP) && may_add(m, OP_OMP_LOOP_NEST);
    Run run = is_loop || may_add(m, OP_OMP_PARALLEL) ? pick_any_run(m) : (Run){0};
    if (!run.first)
        return false;
    Op *op = build_op(place_before(run.first), is_loop ? OP_OMP_WSLOOP : OP_OMP_PARALLEL, NO_VALUES,
                      NO_TYPES);
    Op *end = is_loop ? add_bounded_loop(m, place_at_end(op_add_body(op, NO_TYPES)),
                                         OP_OMP_LOOP_NEST, pick_integer_type(m))
                      : add_region(op, NO_TYPES);
    run_move(run, place_before(end));
    maybe_add_blocks(m, end);
    return true;
}
