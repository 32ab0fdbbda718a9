// Blocks and edges: joins, repeated successors, critical edges, switches and several exits.
#include "ir/clone.h"
#include "mutators/mutation.h"

FEATURE(BRANCHES, .when_generating = 75, .when_mutating = 100);

enum { MAX_CASES = 8 };

// Building

Block *add_block_after(Block *block) {
    Block *added = block_new(block->module);
    block_move(added, block->region, block->index + 1);
    return added;
}

Cut cut_out(OpRange range) {
    Cut cut = {.before = range.end->block, .body = block_new(range.end->module)};
    range_move(range, place_at_end(cut.body));
    cut.after = block_split(range.end);
    block_move(cut.body, cut.before->region, cut.after->index);
    return cut;
}

Edge *add_edge(Mutation *m, Op *terminator, Block *target) {
    return op_add_edge(terminator, target, holes(m, types_of(m->scratch, target->arguments)));
}

Op *add_jump(Mutation *m, Block *from, Block *target) {
    Op *jump = build_op(place_at_end(from), OP_BR, NO_VALUES, NO_TYPES);
    add_edge(m, jump, target);
    return jump;
}

static bool has_case(const Op *op, int64_t value) {
    FOR_EACH (Edge *, edge, op->edges)
        if (edge->index > 0 && edge->case_value == value)
            return true;
    return false;
}

static bool has_room_for_case(const Op *op) {
    return op_form(op) == FORM_SWITCH && op->edges.count < MAX_CASES && !op->attributes.count &&
           op_operand(op, 0)->type->width >= 8;
}

static Edge *add_case(Mutation *m, Op *op, Block *target) {
    int64_t value = between(m, 0, 2);
    while (has_case(op, value))
        value++;
    Edge *edge = add_edge(m, op, target);
    edge->case_value = value;
    return edge;
}

static Op *add_switch(Mutation *m, Block *from, Block *otherwise) {
    Value *flag = hole(m, pick_integer_type(m));
    Op *op = build_op(place_at_end(from), OP_SWITCH, VALUES(flag), NO_TYPES);
    add_edge(m, op, otherwise);
    return op;
}

static Op *add_branch(Mutation *m, Block *from, Value *condition, Block *taken, Block *other) {
    Op *branch = build_op(place_at_end(from), OP_COND_BR, VALUES(condition), NO_TYPES);
    add_edge(m, branch, taken);
    add_edge(m, branch, other);
    return branch;
}

Op *add_fork(Mutation *m, Block *from, Block *one, Block *other) {
    Block *first = chance(m, 65) ? one : other, *second = first == one ? other : one;
    if (chance(m, 85) || !may_add(m, OP_SWITCH))
        return add_branch(m, from, hole(m, type_i1), first, second);
    Op *op = add_switch(m, from, first);
    add_case(m, op, second);
    return op;
}

Op *add_exit(Mutation *m, Block *block) {
    const Op *owner = block->region->op;
    TypeList types =
        owner->signature ? owner->signature->results : types_of(m->scratch, owner->results);
    return build_op(place_at_end(block), op_kind_exit(owner->kind, block->region->index),
                    holes(m, types), NO_TYPES);
}

Op *branch_off(Mutation *m, Op *anchor, Block *target) {
    Block *head = anchor->block;
    return add_fork(m, head, block_split(anchor), target);
}

static void give_jump_a_choice(Op *jump, OpKind kind, Value *chooser) {
    op_change_kind(jump, kind);
    jump->attributes.count = 0;
    op_add_operand(jump, chooser);
}

Edge *lead_to(Mutation *m, Op *terminator, Block *target) {
    if (has_room_for_case(terminator))
        return add_case(m, terminator, target);
    if (op_form(terminator) != FORM_JUMP) {
        Op *fork = branch_off(m, terminator, target);
        return op_edge(fork, op_edge(fork, 0)->target != target);
    }
    give_jump_a_choice(terminator, OP_COND_BR, hole(m, type_i1));
    return add_edge(m, terminator, target);
}

Block *branch_around(Mutation *m, OpRange range, Value *condition) {
    Cut cut = cut_out(range);
    add_jump(m, cut.body, cut.after);
    add_branch(m, cut.before, condition, cut.body, cut.after);
    return cut.after;
}

bool drop_edge(Edge *edge) {
    Op *op = edge->op;
    if (op->edges.count < 2 || op->kind == OP_UNKNOWN)
        return false;
    edge_erase(edge);
    op->attributes.count = 0;
    if (op_form(op) == FORM_BRANCH) {
        op_erase_operand(op, 0);
        op_change_kind(op, op->kind == OP_COND_BR ? OP_BR : OP_LLVM_BR);
    }
    return true;
}

// Picking

bool is_known_branch(Mutation *m, const Op *op) {
    return op->edges.count && op->kind != OP_UNKNOWN && takes_branches(m, op->block->region);
}

static bool is_among_blocks(Mutation *m, const Op *op) {
    return op->block->region->blocks.count > 1 && is_cfg_anchor(m, op);
}

// Mostly a later block, since an edge back makes a loop that may not end.
static Block *pick_target(Mutation *m, const Block *from) {
    BlockList blocks = from->region->blocks;
    bool may_go_back = is_on(m, CYCLES) && !avoids(m, SHAPE_CFG_LOOP) && chance(m, 20);
    size_t first = may_go_back ? 1 : from->index + 1;
    return first < blocks.count ? blocks.items[first + rng_below(m->rng, blocks.count - first)]
                                : NULL;
}

static void maybe_add_argument(Mutation *m, Block *block, unsigned percent) {
    if (chance(m, percent) && !avoids(m, SHAPE_BLOCK_ARGUMENT))
        add_lane(m, channel_of_block(m->scratch, block), pick_type(m));
}

// The mutations

static bool mutate_split_block(Mutation *m) {
    Op *branch = chance(m, 50) ? pick_op(m, is_known_branch) : NULL;
    if (branch) {
        edge_split(rng_pick(m->rng, branch->edges));
        return true;
    }
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Block *head = anchor->block, *rest = block_split(anchor);
    add_jump(m, head, rest);
    maybe_add_argument(m, rest, 50);
    return true;
}

MUTATION(split_block, "cut a block in two, or put an empty block on an edge", .weight = 3,
         FEATURES(BRANCHES), .aims = AIM(BRANCHES));

static bool mutate_branch_around(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Block *head = anchor->block;
    Block *join = branch_around(m, pick_range(m, anchor), hole(m, type_i1));
    if (chance(m, 50) || avoids(m, SHAPE_CRITICAL_EDGE)) {
        Block *other = edge_split(op_edge(head->last, 1));
        if (chance(m, 50))
            add_work(m, place_at_start(other));
    }
    maybe_add_argument(m, join, 40);
    return true;
}

MUTATION(branch_around, "make ops conditional, in a triangle or a diamond", .weight = 10,
         FEATURES(BRANCHES), .aims = AIM(BRANCHES));

static bool mutate_repeat_successor(Mutation *m) {
    Op *op = chance(m, 60) ? pick_op(m, is_known_branch) : NULL;
    if (op && (op_form(op) == FORM_JUMP || has_room_for_case(op))) {
        Edge *model = rng_pick(m->rng, op->edges);
        Edge *twin = lead_to(m, op, model->target);
        if (chance(m, 50))
            edge_set_arguments(twin, edge_arguments(m->scratch, model));
        return true;
    }
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Block *head = anchor->block, *rest = block_split(anchor);
    add_fork(m, head, rest, rest);
    maybe_add_argument(m, rest, 75);
    return true;
}

MUTATION(repeat_successor, "lead to one block twice, with the same or other values", .weight = 7,
         .is_detail = true, FEATURES(BRANCHES), .aims = AIM(BRANCHES) | AIM(REPEATED_SUCCESSOR));

static bool mutate_add_switch(Mutation *m) {
    Op *op = chance(m, 60) ? pick_op(m, is_known_branch) : NULL;
    int case_count = ONE_OF(m, int, 0, 1, 2, 2, 3);
    if (op && has_room_for_case(op)) {
        case_count = 1;
    } else if (op && op_form(op) == FORM_JUMP) {
        give_jump_a_choice(op, OP_SWITCH, hole(m, pick_integer_type(m)));
    } else {
        Op *anchor = pick_op(m, is_cfg_anchor);
        if (!anchor)
            return false;
        Block *head = anchor->block;
        op = add_switch(m, head, block_split(anchor));
    }
    for (; case_count > 0; case_count--) {
        Block *target = chance(m, 50) ? pick_target(m, op->block) : NULL;
        if (!target) {
            target = add_block_after(op->block);
            add_work(m, place_before(add_jump(m, target, op_edge(op, 0)->target)));
        }
        add_case(m, op, target);
    }
    return true;
}

MUTATION(add_switch, "add a switch, with cases or none, or a case", .weight = 5, FEATURES(BRANCHES),
         .needs = OP_SWITCH, .aims = AIM(BRANCHES));

static bool mutate_add_edge(Mutation *m) {
    Op *anchor = pick_op(m, is_among_blocks);
    Block *target = anchor ? pick_target(m, anchor->block) : NULL;
    if (!target)
        return false;
    if (chance(m, 60))
        lead_to(m, anchor->block->last, target);
    else
        branch_off(m, anchor, target);
    return true;
}

MUTATION(add_edge, "branch to an existing block", .weight = 6, FEATURES(BRANCHES),
         .aims = AIM(BRANCHES) | AIM(CRITICAL_EDGE));

static void retarget(Mutation *m, Edge *edge, Block *target) {
    edge_set_target(edge, target);
    edge_set_arguments(edge, holes(m, types_of(m->scratch, target->arguments)));
}

static bool mutate_retarget(Mutation *m) {
    Op *branch = pick_op(m, is_known_branch);
    Block *target = branch ? pick_target(m, branch->block) : NULL;
    if (target)
        retarget(m, rng_pick(m->rng, branch->edges), target);
    return target;
}

MUTATION(retarget, "send an edge to another block", .weight = 3, .is_detail = true,
         FEATURES(BRANCHES), .aims = AIM(BRANCHES) | AIM(UNREACHABLE_BLOCK));

static bool mutate_early_exit(Mutation *m) {
    Op *anchor = pick_op(m, is_cfg_anchor);
    if (!anchor)
        return false;
    Block *exit = region_add_block(anchor->block->region);
    const Op *function = op_function(anchor);
    OpKind trap = function && function->kind == OP_LLVM_FUNC ? OP_LLVM_UNREACHABLE : OP_UNREACHABLE;
    if (may_add(m, trap) && chance(m, is_on(m, UNDEFINED) ? 60 : 4))
        build_op(place_at_end(exit), trap, NO_VALUES, NO_TYPES);
    else
        add_exit(m, exit);
    if (chance(m, 25))
        add_work(m, place_at_start(exit));
    branch_off(m, anchor, exit);
    maybe_add_argument(m, exit, 30);
    return true;
}

MUTATION(early_exit, "branch to a new return, yield or unreachable", .weight = 5,
         FEATURES(BRANCHES), .aims = AIM(BRANCHES) | AIM(SEVERAL_RETURNS));

static bool ends_later_block(Mutation *m, const Op *op) {
    return !op->next && op->block->index > 0 && is_cfg_anchor(m, op);
}

static bool mutate_twin_block(Mutation *m) {
    Op *last = pick_op(m, ends_later_block);
    if (!last)
        return false;
    Block *original = last->block;
    Region *region = original->region;
    BlockList originals = VEC_OF(BlockList, Block *, original);
    Block *twin = blocks_clone(region, originals, &(Mapping){.arena = m->scratch}).items[0];
    block_move(twin, region, original->index + 1);
    FOR_EACH (Edge *, edge, twin->last->edges)
        if (edge->target == twin && chance(m, 50))
            edge_set_target(edge, original);
    if (original->predecessors.count > 1) {
        edge_set_target(rng_pick(m->rng, original->predecessors), twin);
    } else if (original->predecessors.count == 1) {
        lead_to(m, original->predecessors.items[0]->op, twin);
    }
    return true;
}

MUTATION(twin_block, "copy a block, and lead to the copy", .weight = 5, FEATURES(BRANCHES),
         .aims = AIM(BRANCHES));

static bool mutate_indirect_branch(Mutation *m) {
    Op *branch = m->vocabulary->for_llvm_ir ? pick_op(m, is_known_branch) : NULL;
    if (!branch || op_form(branch) == FORM_JUMP ||
        op_kinds_share_dialect(branch->kind, OP_LLVM_FUNC))
        return false;
    if (op_attribute(branch, INDIRECT))
        op_remove_attribute(branch, INDIRECT);
    else
        op_set_attribute(branch, (Attribute){.name = INDIRECT});
    return true;
}

MUTATION(indirect_branch, "make a branch an indirectbr in LLVM IR", .weight = 2, FEATURES(BRANCHES),
         .aims = AIM(BRANCHES));
