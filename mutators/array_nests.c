// Sequential loop nests whose iterations depend on each other through buffers, in affine.for and
// scf.for. Each mutation makes what some loop optimization needs, and often disturbs one thing.
#include "ir/clone.h"
#include "mutators/nests.h"

FEATURE(ARRAYS, .when_generating = 9, .when_mutating = 10);

// What the nests of one mutation share.
typedef struct {
    Place place;
    OpKind kind;
    Space space;
    const Type *type; // of the arrays
    int64_t margin;
    bool is_plain; // disturbances are rare
} Plan;

static Plan plan_at(Mutation *m, Place place, OpKind kind, size_t depth, unsigned plain_percent) {
    bool is_plain = chance(m, plain_percent);
    Plan plan = {place, kind, pick_space(m, place, depth, is_plain ? 8 : 30), .is_plain = is_plain};
    plan.margin = ONE_OF(m, int64_t, 0, 1, 1, 2);
    plan.type =
        static_type(m, TYPE_MEMREF, pick_array_element(m), space_extents(&plan.space, plan.margin));
    return plan;
}

static bool make_plan(Mutation *m, Plan *plan, size_t depth, unsigned plain_percent) {
    OpKind kind = may_add(m, OP_AFFINE_FOR) && chance(m, 85) ? OP_AFFINE_FOR : OP_FOR;
    Op *anchor = may_add(m, kind) ? pick_nest_anchor(m) : NULL;
    if (anchor)
        *plan = plan_at(m, place_before(anchor), kind, depth, plain_percent);
    return anchor;
}

static bool disturbs(Mutation *m, const Plan *plan, unsigned percent) {
    return chance(m, plan->is_plain ? percent / 8 : percent);
}

static size_t pick_depth(Mutation *m) {
    return ONE_OF(m, size_t, 1, 1, 1, 1, 2, 2, 2, 2, 3);
}

static Strided add_array(Mutation *m, const Plan *plan) {
    return strided_of(filled_buffer(m, plan->place, plan->type));
}

static Element pick_element(Mutation *m, const Plan *plan, Strided array) {
    return disturbs(m, plan, 28)
               ? odd_element_in(m, plan->place, &plan->space, array)
               : element_in(m, &plan->space, array, disturbs(m, plan, 80) ? plan->margin : 0);
}

// Now and then it has a second operand, from the source or from the target itself.
static void add_statement(Mutation *m, const Plan *plan, const Nest *nest, Element source,
                          Element target) {
    Value *value = nest_load(m, nest, source), *other = NULL;
    if (chance(m, 25))
        other = nest_load(m, nest, chance(m, 50) ? target : pick_element(m, plan, source.array));
    nest_store(m, nest, nest_compute(m, nest, value, other), target);
}

static void add_nest(Mutation *m, const Plan *plan, Strided source, Strided target) {
    Nest nest = nest_open(m, plan->place, plan->kind, &plan->space);
    add_statement(m, plan, &nest, pick_element(m, plan, source), pick_element(m, plan, target));
}

// One nest

static bool mutate_map_nest(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, pick_depth(m), 50))
        return false;
    Strided source = add_array(m, &plan), target = add_array(m, &plan);
    add_nest(m, &plan, source, target);
    show_array(m, plan.place, target);
    return true;
}

MUTATION(map_nest, "compute one buffer from another in a loop nest", .weight = 18,
         FEATURES(ARRAYS));

static bool mutate_stencil_nest(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, pick_depth(m), 0))
        return false;
    Strided array = add_array(m, &plan);
    add_nest(m, &plan, chance(m, 12) ? view_any(m, plan.place, array) : array, array);
    show_array(m, plan.place, array);
    return true;
}

MUTATION(stencil_nest, "update a buffer in place, from its neighbouring elements", .weight = 22,
         FEATURES(ARRAYS));

// The body reads back what it has stored, at times with another write in between.
static bool mutate_reload_nest(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, ONE_OF(m, size_t, 1, 1, 2), 50))
        return false;
    Strided source = add_array(m, &plan);
    Strided middle = chance(m, 50) ? add_temporary(m, plan.place, source) : add_array(m, &plan);
    Strided alias = disturbs(m, &plan, 40) ? view_any(m, plan.place, middle) : middle;
    Nest nest = nest_open(m, plan.place, plan.kind, &plan.space);
    Element kept = pick_element(m, &plan, middle);
    add_statement(m, &plan, &nest, pick_element(m, &plan, source), kept);
    if (disturbs(m, &plan, 70))
        nest_store(m, &nest, number(m, plan.type->element, 1), pick_element(m, &plan, alias));
    add_statement(m, &plan, &nest, disturbs(m, &plan, 30) ? pick_element(m, &plan, middle) : kept,
                  pick_element(m, &plan, source));
    show_array(m, plan.place, source);
    return true;
}

MUTATION(reload_nest, "store an element and load it again within a loop", .weight = 12,
         FEATURES(ARRAYS));

// Some passes look only at the loop with which a function starts.
static bool mutate_leading_nest(Mutation *m) {
    Op *anchor = pick_nest_anchor(m);
    if (!anchor)
        return false;
    Plan plan = plan_at(m, place_at_start(op_entry(op_function(anchor), 0)), OP_AFFINE_FOR,
                        ONE_OF(m, size_t, 1, 2, 2), 50);
    Axis *outer = &plan.space.axes[0];
    if (outer->upper - outer->lower < 4 * outer->step)
        outer->upper = outer->lower + outer->step * between(m, 4, 5);
    plan.type =
        static_type(m, TYPE_MEMREF, plan.type->element, space_extents(&plan.space, plan.margin));
    Strided target = add_array(m, &plan);
    add_nest(m, &plan, chance(m, 50) ? target : add_array(m, &plan), target);
    show_array(m, plan.place, target);
    return true;
}

MUTATION(leading_nest, "start a function with an affine nest of several iterations", .weight = 12,
         FEATURES(ARRAYS), .needs = OP_AFFINE_FOR);

// Siblings

// The second nest may have another range, or its loops in another order.
static void disturb_plan(Mutation *m, Plan *plan) {
    Axis *axes = plan->space.axes, first = axes[0];
    if (disturbs(m, plan, 40)) {
        plan->space = disturb_space(m, plan->space);
    } else if (plan->space.depth == 2 && !axes[1].is_triangular && disturbs(m, plan, 20)) {
        axes[0] = axes[1];
        axes[1] = first;
    }
}

static bool mutate_array_nests(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, ONE_OF(m, size_t, 1, 1, 2), 60))
        return false;
    Strided source = add_array(m, &plan);
    Strided middle = chance(m, 45) ? add_temporary(m, plan.place, source) : add_array(m, &plan);
    Strided target = chance(m, 65) ? add_array(m, &plan) : chance(m, 60) ? source : middle;
    Strided read = disturbs(m, &plan, 20) ? view_any(m, plan.place, middle) : middle;
    add_nest(m, &plan, chance(m, 85) ? source : middle, middle);
    if (disturbs(m, &plan, 25))
        add_write(m, plan.place, chance(m, 60) ? middle.value : source.value);
    disturb_plan(m, &plan);
    add_nest(m, &plan, read, target);
    if (plan.space.depth == 1 && chance(m, 20))
        add_nest(m, &plan, chance(m, 50) ? middle : target, chance(m, 50) ? source : target);
    show_array(m, plan.place, target);
    return true;
}

MUTATION(array_nests, "add a nest that writes a buffer, and one that reads it", .weight = 38,
         FEATURES(ARRAYS));

static bool mutate_reader_nests(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, ONE_OF(m, size_t, 1, 1, 2), 60))
        return false;
    Strided source = add_array(m, &plan), first = add_array(m, &plan);
    Strided second = chance(m, 75) ? add_array(m, &plan) : chance(m, 50) ? source : first;
    add_nest(m, &plan, source, first);
    disturb_plan(m, &plan);
    add_nest(m, &plan, source, second);
    show_array(m, plan.place, first);
    show_array(m, plan.place, second);
    return true;
}

MUTATION(reader_nests, "add two nests that read one buffer", .weight = 10, FEATURES(ARRAYS));

// Imperfect nests

// The innermost loop folds a row into one value, which it carries or keeps in memory.
static bool mutate_row_nest(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, ONE_OF(m, size_t, 2, 2, 2, 3), 40))
        return false;
    Space rows = plan.space;
    rows.depth--;
    Strided source = add_array(m, &plan), sums = source;
    if (chance(m, 75))
        sums = strided_of(filled_buffer(
            m, plan.place,
            static_type(m, TYPE_MEMREF, plan.type->element, space_extents(&rows, plan.margin))));
    Nest outer = nest_open(m, plan.place, plan.kind, &rows), inner = outer;
    Element sum = element_in(m, &rows, sums, plan.margin);
    Value *start = chance(m, 50) ? nest_load(m, &outer, sum) : number(m, plan.type->element, 0);
    bool carries = chance(m, 55);
    if (!carries && chance(m, 60))
        nest_store(m, &outer, start, sum);
    nest_deepen(m, &inner, plan.kind, &plan.space);
    Op *end = inner.body.before;
    Value *so_far = carries ? carry_value(end, start) : nest_load(m, &inner, sum);
    Value *next = mix(m, inner.body, so_far, nest_load(m, &inner, pick_element(m, &plan, source)));
    if (carries) {
        op_add_operand(end, next);
        nest_store(m, &outer, op_result(op_parent(end), 0), sum);
    } else {
        nest_store(m, &inner, next, sum);
    }
    show_array(m, plan.place, sums);
    return true;
}

MUTATION(row_nest, "fold each row of a buffer in an inner loop", .weight = 14, FEATURES(ARRAYS));

static bool mutate_scan_loop(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, 1, 40))
        return false;
    Strided source = add_array(m, &plan), target = chance(m, 50) ? source : add_array(m, &plan);
    Value *start = value_variable(m, plan.place, plan.type->element);
    Nest nest = nest_open(m, plan.place, plan.kind, &plan.space);
    Value *so_far = carry_value(nest.body.before, start);
    Value *loaded = nest_load(m, &nest, pick_element(m, &plan, source));
    Value *next = mix(m, nest.body, so_far, loaded);
    if (chance(m, 50))
        nest_store(m, &nest, chance(m, 50) ? next : so_far, pick_element(m, &plan, target));
    op_add_operand(nest.body.before, chance(m, 85) ? next : loaded);
    want_returned(m, op_result(nest.outermost, 0));
    show_array(m, plan.place, target);
    return true;
}

MUTATION(scan_loop, "carry a value along a buffer", .weight = 8, FEATURES(ARRAYS));

static bool mutate_inner_siblings(Mutation *m) {
    Plan plan;
    if (!make_plan(m, &plan, 2, 50))
        return false;
    Strided source = add_array(m, &plan), middle = add_array(m, &plan);
    Space rows = plan.space;
    rows.depth = 1;
    Nest outer = nest_open(m, plan.place, plan.kind, &rows);
    for (int second = 0; second < 2; second++) {
        Nest inner = outer;
        nest_deepen(m, &inner, plan.kind, &plan.space);
        add_statement(m, &plan, &inner, pick_element(m, &plan, second ? middle : source),
                      pick_element(m, &plan, second ? source : middle));
    }
    show_array(m, plan.place, source);
    return true;
}

MUTATION(inner_siblings, "put two loops that share buffers within a third", .weight = 8,
         FEATURES(ARRAYS));

// Changes to the loops that are there

static bool is_writing_loop(Mutation *m, const Op *op) {
    return op_is(op, LOOP | ITERATES) && !op->results.count && op_nested_traits(op) & WRITES &&
           is_movable(m, op);
}

static bool mutate_repeat_loop(Mutation *m) {
    Op *loop = pick_op(m, is_writing_loop);
    if (loop)
        op_move(op_clone(m->program, loop, &(Mapping){.arena = m->scratch}), loop->block,
                loop->next);
    return loop;
}

MUTATION(repeat_loop, "follow a loop that writes to memory with a copy of it", .weight = 5,
         FEATURES(ARRAYS));

static bool is_affine_loop(Mutation *m UNUSED, const Op *op) {
    return op->kind == OP_AFFINE_FOR;
}

static bool mutate_loop_step(Mutation *m) {
    Op *loop = pick_op(m, is_affine_loop);
    if (loop)
        loop->immediate = loop->immediate == 1 ? between(m, 2, 3) : 1;
    return loop;
}

MUTATION(loop_step, "give an affine.for another step", .weight = 5, .is_detail = true,
         FEATURES(ARRAYS));
