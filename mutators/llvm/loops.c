// Counted loops as the loop passes want them: with a counter that scalar evolution can follow, of
// any width, step and exit test.
#include "llvm_ir/attributes.h"
#include "mutators/llvm/loop.h"

FEATURE(LLVM_LOOPS, .when_generating = 50, .when_mutating = 60, .is_for_llvm_ir = true);

typedef struct {
    Value *start, *step, *bound;
    OpKind stepper; // with OP_ANDI, each round clears the lowest bit
    unsigned flags;
    IntPredicate goes_on;
    bool tests_first; // in the header, rather than in the latch
    bool tests_next;  // the counter's next value, rather than the one of this round
    int64_t index_limit;
} Control;

// Choosing how to count

// Long enough for a vector body or an unrolled one to run, and short enough to interpret.
static int64_t pick_trip_count(Mutation *m, bool is_short) {
    if (is_short || chance(m, 40))
        return between(m, 1, 4);
    return chance(m, 55) ? between(m, 5, 9) : ONE_OF(m, int64_t, 12, 16, 16, 17, 19, 24, 32, 33);
}

static IntPredicate pick_exit_test(Mutation *m, bool counts_up) {
    if (chance(m, 30))
        return INT_NE;
    return counts_up ? ONE_OF(m, IntPredicate, INT_SLT, INT_SLT, INT_ULT, INT_ULT, INT_SLE, INT_ULE)
                     : ONE_OF(m, IntPredicate, INT_SGT, INT_SGT, INT_UGT, INT_UGT, INT_SGE);
}

static Value *variable_up_to(Mutation *m, Place place, const Type *type, int64_t most) {
    Value *any = variable(m, place, type);
    OpKind kind = most & (most + 1) ? OP_LLVM_UMIN : OP_LLVM_AND;
    return build_value(place, kind, VALUES(any, build_constant(place, type, most)), type);
}

// Up from about 0 or down to it, so that the counter can index an array.
static void count_over_indices(Mutation *m, Place place, Control *control, const Type *type,
                               int64_t trips) {
    int64_t step = trips > 9 ? 1 : ONE_OF(m, int64_t, 1, 1, 1, 1, 2, 3);
    int64_t low = ONE_OF(m, int64_t, 0, 0, 0, 0, 1, 2), high = low + step * trips;
    bool counts_up = chance(m, 78), is_variable = chance(m, 40);
    Value *near = build_constant(place, type, low);
    Value *far =
        is_variable ? variable_up_to(m, place, type, high) : build_constant(place, type, high);
    control->start = counts_up ? near : far;
    control->bound = counts_up ? far : near;
    control->step = build_constant(place, type, counts_up ? step : -step);
    control->goes_on = pick_exit_test(m, counts_up);
    if (is_variable && (control->goes_on == INT_NE || !counts_up) && (step > 1 || chance(m, 70)))
        control->goes_on = counts_up ? INT_ULT : INT_SGT;
    control->index_limit = high + step + 1;
}

// Towards a number at which the counter wraps, in its own type or in a narrower one, or from there.
static void count_near_edge(Mutation *m, Place place, Control *control, const Type *type,
                            int64_t trips) {
    int64_t step = ONE_OF(m, int64_t, 1, 1, 1, -1, -1, 2, -2, 3, -3, 4, 7, 16);
    UnsignedWide edge =
        ONE_OF(m, Wide, type_least(type), type_least(type), 0, 0, 128, 256, pick_bits(m, type));
    edge += between(m, -2, 1);
    int64_t rounds_to_edge = ONE_OF(m, int64_t, trips, trips, trips, 0, trips / 2);
    UnsignedWide start = edge - (UnsignedWide)(rounds_to_edge * step);
    control->start = splat_bits(m, place, type, (Wide)start);
    control->bound = splat_bits(m, place, type, (Wide)(start + (UnsignedWide)(trips * step)));
    control->step = build_constant(place, type, step);
    control->goes_on = pick_exit_test(m, step > 0);
}

// From or to a number that the pass does not know.
static void count_between_variables(Mutation *m, Place place, Control *control, const Type *type,
                                    int64_t trips) {
    int64_t step = ONE_OF(m, int64_t, 1, 1, 1, 1, -1, -1, 2, -2, 3, 4);
    control->step = build_constant(place, type, step);
    control->start =
        chance(m, 65) ? variable(m, place, type) : build_constant(place, type, between(m, -2, 2));
    if (chance(m, 35))
        control->bound =
            build_value(place, OP_ADDI,
                        VALUES(control->start, build_constant(place, type, trips * step)), type);
    else if (chance(m, 30))
        control->bound = build_constant(place, type, step * between(m, 0, 9));
    else
        control->bound = add_formula(m, place, variable(m, place, type), ONE_OF(m, int, 0, 0, 1));
    control->goes_on = pick_exit_test(m, step > 0);
    if (control->goes_on == INT_NE && chance(m, 60))
        control->goes_on = step > 0 ? INT_SLT : INT_SGT;
    if (chance(m, 12))
        control->step = build_value(place, OP_ADDI,
                                    VALUES(variable_up_to(m, place, type, 3), control->step), type);
}

// Until no bits are left, as in the loops that count bits.
static void count_bits(Mutation *m, Place place, Control *control, const Type *type) {
    control->stepper = ONE_OF(m, OpKind, OP_SHRUI, OP_SHRUI, OP_SHRSI, OP_SHLI, OP_ANDI);
    control->start = variable(m, place, type);
    control->step = build_constant(place, type, control->stepper == OP_ANDI ? -1 : 1);
    control->bound = build_constant(place, type, ONE_OF(m, int, 0, 0, 0, 1, 3));
    control->goes_on = ONE_OF(m, IntPredicate, INT_NE, INT_NE, INT_UGT, INT_SGT);
    control->flags = 0;
}

static Control pick_control(Mutation *m, Place place, bool is_short) {
    const Type *type = ONE_OF(m, const Type *, type_i8, type_i8, type_i16, type_i32, type_i32,
                              type_i32, type_i64, type_i64, type_i64);
    Control control = {.stepper = OP_ADDI};
    control.flags = ONE_OF(m, unsigned, 0, 0, FLAG_NSW, FLAG_NSW, FLAG_NUW, FLAG_NSW | FLAG_NUW);
    control.tests_first = chance(m, 25);
    control.tests_next = !control.tests_first && chance(m, 72);
    int64_t trips = pick_trip_count(m, is_short), step;
    size_t way = rng_below(m->rng, 20);
    if (way < 11)
        count_over_indices(m, place, &control, type, trips);
    else if (way < 15)
        count_near_edge(m, place, &control, type, trips);
    else if (way < 19)
        count_between_variables(m, place, &control, type, trips);
    else
        count_bits(m, place, &control, type);
    if (value_is_constant(control.step, &step) && step < 0 && chance(m, 90))
        control.flags &= ~FLAG_NUW;
    return control;
}

// Building the blocks

static Value *add_step(Place place, const Control *control, Value *counter) {
    Value *operand = control->step;
    if (control->stepper == OP_ANDI)
        operand = build_value(place, OP_ADDI, VALUES(counter, operand), counter->type);
    Value *next = build_value(place, control->stepper, VALUES(counter, operand), counter->type);
    next->op->flags = control->flags;
    return next;
}

static Place place_after_definition(const Value *value) {
    return value->op ? place_after(value->op) : place_at_start(value->block);
}

// Ends the block in the exit test, and returns the edge that goes on.
static Edge *add_exit_test(Mutation *m, Block *block, const Control *control, Value *counter,
                           Block *onward, Block *exit) {
    Place place = place_at_end(block);
    Value *bound = control->bound;
    if (chance(m, 15)) {
        const Type *type = ONE_OF(m, const Type *, type_i8, type_i16, type_i32, type_i64);
        counter = convert(m, place, counter, type);
        int64_t fixed;
        bound = value_is_constant(bound, &fixed)
                    ? build_constant(place, type, fixed)
                    : convert(m, place_after_definition(bound), bound, type);
    }
    bool asks_to_leave = chance(m, 40);
    Value *holds = build_compare(
        place, asks_to_leave ? negated(control->goes_on) : control->goes_on, counter, bound);
    Op *branch = build_op(place, OP_COND_BR, VALUES(holds), NO_TYPES);
    op_add_edge(branch, asks_to_leave ? exit : onward, NO_VALUES);
    op_add_edge(branch, asks_to_leave ? onward : exit, NO_VALUES);
    return op_edge(branch, asks_to_leave);
}

// A loop with an empty body, just before the anchor.
static CountedLoop add_empty_loop(Mutation *m, Op *anchor, const Control *control) {
    Cut cut = cut_out((OpRange){anchor, anchor});
    Block *header = cut.body, *latch = control->tests_first ? add_block_after(header) : header;
    Op *jump = build_jump(place_at_end(cut.before), header, VALUES(control->start));
    CountedLoop loop = {m,
                        .before = place_before(jump),
                        .after = place_before(anchor),
                        .entry = op_edge(jump, 0),
                        .exit = cut.after,
                        .counter = block_add_argument(header, control->start->type),
                        .index_limit = control->index_limit};
    Value *next = add_step(place_at_end(latch), control, loop.counter);
    loop.body = place_at_start(latch);
    if (control->tests_first) {
        add_exit_test(m, header, control, loop.counter, latch, cut.after);
        loop.back = op_edge(build_jump(place_at_end(latch), header, NO_VALUES), 0);
    } else {
        loop.back = add_exit_test(m, latch, control, control->tests_next ? next : loop.counter,
                                  header, cut.after);
    }
    edge_add_argument(loop.back, next);
    vec_push(m->scratch, &loop.values, loop.counter);
    if (chance(m, 25))
        want_returned(m, control->tests_first || chance(m, 50) ? loop.counter : next);
    return loop;
}

// Skips the loop when its test fails at once, and leaves it a preheader.
static void add_guard(CountedLoop *loop, const Control *control) {
    Op *jump = loop->entry->op;
    Block *guard = jump->block, *preheader = block_split(jump);
    Place place = place_at_end(guard);
    Value *enters = build_compare(place, control->goes_on, control->start, control->bound);
    Op *branch = build_op(place, OP_COND_BR, VALUES(enters), NO_TYPES);
    op_add_edge(branch, preheader, NO_VALUES);
    add_edge(loop->m, branch, loop->exit);
}

Value *loop_add_phi(CountedLoop *loop, Value *initial) {
    Value *phi = block_add_argument(loop->entry->target, initial->type);
    edge_add_argument(loop->entry, initial);
    edge_add_argument(loop->back, phi);
    return phi;
}

void loop_carry(CountedLoop *loop, Value *phi, Value *next) {
    use_set(edge_use(loop->back, phi->index), next);
}

// Hints

// Without a target, and for so few rounds, cost models would leave most loops alone.
void add_loop_hints(Mutation *m, Op *latch) {
    StringList hints = {0};
    if (chance(m, 75)) {
        vec_push(m->scratch, &hints, "!{!\"llvm.loop.vectorize.enable\", i1 true}");
        vec_push(m->scratch, &hints,
                 string_printf(m->scratch, "!{!\"llvm.loop.vectorize.width\", i32 %d}",
                               ONE_OF(m, int, 2, 2, 2, 4, 4, 4, 1, 8)));
        if (chance(m, 40))
            vec_push(m->scratch, &hints, "!{!\"llvm.loop.interleave.count\", i32 2}");
        if (chance(m, 25))
            vec_push(m->scratch, &hints, "!{!\"llvm.loop.vectorize.predicate.enable\", i1 true}");
    }
    if (chance(m, 50))
        vec_push(m->scratch, &hints,
                 string_printf(m->scratch, "!{!\"llvm.loop.unroll.count\", i32 %d}",
                               ONE_OF(m, int, 2, 2, 3, 4)));
    if (chance(m, 15) || !hints.count)
        vec_push(m->scratch, &hints,
                 ONE_OF(m, const char *, "!{!\"llvm.loop.distribute.enable\", i1 true}",
                        "!{!\"llvm.loop.unroll_and_jam.count\", i32 2}"));
    llvm_set_text(latch, LL_LOOP, string_join(m->scratch, hints, ", "));
}

// Whole loops

static void fill(CountedLoop *loop, const Control *control, bool has_inner_loop) {
    Mutation *m = loop->m;
    for (int count = ONE_OF(m, int, 1, 1, 1, 2, 2, 3) - has_inner_loop; count > 0; count--)
        add_statement(loop);
    if (has_inner_loop)
        add_inner_loop(loop);
    if (chance(m, 55))
        add_loop_hints(m, loop->back->op);
    bool is_fixed = value_is_constant(control->start, &(int64_t){0}) &&
                    value_is_constant(control->bound, &(int64_t){0});
    if (!control->tests_first && !is_fixed && chance(m, 50))
        add_guard(loop, control);
}

void add_inner_loop(CountedLoop *outer) {
    Mutation *m = outer->m;
    Op *anchor = outer->body.before;
    Control control = pick_control(m, outer->before, true);
    if (control.start->type == outer->counter->type && chance(m, 30)) {
        *(chance(m, 50) ? &control.start : &control.bound) = outer->counter;
        if (control.index_limit && control.index_limit < outer->index_limit + 3)
            control.index_limit = outer->index_limit ? outer->index_limit + 3 : 0;
    }
    CountedLoop inner = add_empty_loop(m, anchor, &control);
    inner.outer = outer;
    inner.array = outer->array;
    fill(&inner, &control, false);
    outer->body = place_before(anchor);
}

static bool mutate_llvm_loop(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    bool is_nest = chance(m, 22);
    Control control = pick_control(m, place_before(anchor), is_nest);
    CountedLoop loop = add_empty_loop(m, anchor, &control);
    fill(&loop, &control, is_nest);
    if (!is_nest && chance(m, 10)) {
        CountedLoop sibling = add_empty_loop(m, anchor, &control);
        sibling.array = loop.array;
        fill(&sibling, &control, false);
    }
    return true;
}

MUTATION(llvm_loop, "add a counted loop or a nest, with reductions, arrays and early exits",
         .weight = 50, FEATURES(LLVM_LOOPS), .aims = AIM_AT_LOOP);

// Loops that are there already

static bool is_latch(Mutation *m, const Op *op) {
    if (!is_known_branch(m, op) || !dominance_reaches(&m->dominance, op->block))
        return false;
    const DominatorTree *tree = dominance_tree(&m->dominance, op->block->region);
    FOR_EACH (Edge *, edge, op->edges)
        if (tree_dominates(tree, edge->target, op->block))
            return true;
    return false;
}

static bool mutate_llvm_loop_hints(Mutation *m) {
    Op *latch = pick_op(m, is_latch);
    if (latch)
        add_loop_hints(m, latch);
    return latch;
}

MUTATION(llvm_loop_hints, "ask for a loop to be vectorized, unrolled or distributed", .weight = 5,
         FEATURES(LLVM_IR));

// False unless the latch's loop has one way in, one way round, and an integer that it carries.
static bool recognise_loop(Mutation *m, Op *latch, CountedLoop *loop) {
    const DominatorTree *tree = dominance_tree(&m->dominance, latch->block->region);
    *loop = (CountedLoop){m, .body = place_before(latch)};
    FOR_EACH (Edge *, edge, latch->edges)
        if (tree_dominates(tree, edge->target, latch->block))
            loop->back = edge;
    const Block *header = loop->back->target;
    if (header->predecessors.count != 2 || !header->arguments.count)
        return false;
    loop->entry = header->predecessors.items[header->predecessors.items[0] == loop->back];
    loop->counter = block_argument(header, 0);
    const Op *test =
        header->last->edges.count == 2 && latch->edges.count == 1 ? header->last : latch;
    if (test->edges.count != 2 || loop->entry->op->kind == OP_UNKNOWN || loop->entry->op == latch ||
        loop->counter->type->kind != TYPE_INTEGER || loop->counter->type->width < 8)
        return false;
    Block *first = op_edge(test, 0)->target;
    bool first_stays = test == latch ? first == header : tree_dominates(tree, first, latch->block);
    loop->exit = op_edge(test, first_stays)->target;
    if (loop->exit == header || !is_anchor(m, loop->exit->last))
        return false;
    loop->before = place_before(loop->entry->op);
    loop->after = place_before(loop->exit->last);
    FOR_EACH (Value *, phi, header->arguments)
        if (type_is_scalar(phi->type))
            vec_push(m->scratch, &loop->values, phi);
    return true;
}

static bool mutate_llvm_loop_statement(Mutation *m) {
    Op *latch = pick_op(m, is_latch);
    CountedLoop loop;
    if (!latch || !recognise_loop(m, latch, &loop))
        return false;
    add_statement(&loop);
    return true;
}

MUTATION(llvm_loop_statement, "add a reduction, an induction, an access or an exit to a loop",
         .weight = 22, .is_detail = true, FEATURES(LLVM_LOOPS), .aims = AIM_AT_LOOP);

static bool has_integer_constant(Mutation *m UNUSED, const Op *op) {
    int64_t number;
    FOR_EACH (Use *, use, op->operands)
        if (use->value->type->kind == TYPE_INTEGER && value_is_constant(use->value, &number))
            return op_form(op) == FORM_COMPARE || op_form(op) == FORM_ARITHMETIC || op->edges.count;
    return false;
}

// Also the start, the step and the bound of a loop, which other mutations mostly spare.
static bool mutate_llvm_off_by_one(Mutation *m) {
    Op *op = pick_op(m, has_integer_constant);
    if (!op)
        return false;
    if (op_form(op) == FORM_COMPARE && chance(m, 40)) {
        op->immediate = between(m, 0, INT_PREDICATE_COUNT - 1);
        return true;
    }
    Use *use = rng_pick(m->rng, op->operands);
    int64_t old;
    if (use->value->type->kind != TYPE_INTEGER || !value_is_constant(use->value, &old))
        return false;
    Wide changed = (Wide)old + ONE_OF(m, int, -2, -1, -1, 1, 1, 2);
    use_set(use, splat_bits(m, place_for_operands(op), use->value->type, changed));
    return true;
}

MUTATION(llvm_off_by_one, "move a constant or a loop's bound a little, or change its test",
         .weight = 8, .is_detail = true, FEATURES(LLVM_IR));
