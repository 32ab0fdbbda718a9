// loop-deletion: a loop goes when it has no effect, must end, and leaves nothing behind: no value
// of its own, and no choice between exits.
#include "analysis/cfg.h"
#include "analysis/loops.h"
#include "ir/clone.h"
#include "ir/query.h"
#include "passes/edges.h"
#include "passes/effects.h"
#include "passes/lifetimes.h"
#include "passes/reference.h"

// Whether running the op once, with all that it holds, might be noticed.
static bool is_observable(const PassContext *context, const Op *root) {
    for (const Op *op = root; op; op = op_walk_next(op, root)) {
        if (injected(context, FAULT_VISIBLE_STORE) && op->kind == OP_STORE)
            continue;
        if (op_has_effect(op) || op_may_not_end(context->scratch, op))
            return true;
    }
    return false;
}

// Backwards, so that a loop which only feeds a later dead one goes too.
static void delete_structured_loops(const PassContext *context, Module *module) {
    OpList ops = op_nested_ops(context->scratch, module->root);
    while (ops.count) {
        Op *op = vec_pop(&ops);
        if (op_is(op, LOOP) && !op_has_used_result(op) && !is_observable(context, op))
            op_erase(op);
    }
}

// Loops of blocks

typedef struct {
    const PassContext *context;
    // Erasure waits until the end, since it would renumber the blocks under the analyses.
    Block *discarded_ops;
    BlockList discarded_blocks;

    Region *region;
    Loops loops;
    const DominatorTree *dominators;
} Deletion;

static bool is_inside(const Deletion *deletion, const Loop *loop, const Block *block) {
    return block->region == deletion->region && loop_contains(&deletion->loops, loop, block);
}

static bool has_observable_op(const PassContext *context, const Loop *loop) {
    FOR_EACH (Block *, block, loop->blocks)
        FOR_EACH_OP (op, block)
            if (injected(context, FAULT_SHALLOW_EFFECTS) ? op_has_effect(op)
                                                         : is_observable(context, op))
                return true;
    return false;
}

static bool edges_agree(const Edge *a, const Edge *b) {
    bool agree = a->target == b->target;
    for (size_t i = 0; agree && i < a->operand_count; i++)
        agree = edge_argument(a, i) == edge_argument(b, i);
    return agree;
}

// Whether it makes no difference when, or by which exit, the loop is left.
static bool has_one_outcome(const Deletion *deletion, const Loop *loop) {
    FOR_EACH (Edge *, exit, loop->exits) {
        for (size_t i = 0; i < exit->operand_count; i++)
            if (is_inside(deletion, loop, value_block(edge_argument(exit, i))))
                return false;
        if (!injected(deletion->context, FAULT_FIRST_EXIT_ONLY) &&
            !edges_agree(exit, loop->exits.items[0]))
            return false;
    }
    return true;
}

// Collects the uses of the loop's values outside it. False when one of them can be reached.
static bool find_outside_uses(const Deletion *deletion, const Loop *loop, UseList *uses) {
    Arena *scratch = deletion->context->scratch;
    FOR_EACH (Block *, block, loop->blocks) {
        ValueList values = block_values(scratch, block);
        FOR_EACH (Value *, value, values)
            FOR_EACH_USE (use, value) {
                const Block *user = op_ancestor_in(use->user, deletion->region)->block;
                if (is_inside(deletion, loop, user))
                    continue;
                if (tree_contains(deletion->dominators, user))
                    return false;
                vec_push(scratch, uses, use);
            }
    }
    return true;
}

// Unreachable code may use any value, so it needs a stand-in for one that goes.
static void replace_with_poison(const Deletion *deletion, UseList uses) {
    Place top = place_at_start(region_entry(deletion->region));
    FOR_EACH (Use *, use, uses)
        use_set(use, build_value(top, OP_POISON, NO_VALUES, use->value->type));
}

// What takes the loop's place. With no exit it could never end, so entering it was undefined.
static Op *build_shortcut(const Deletion *deletion, const Loop *loop) {
    Place aside = place_at_end(deletion->discarded_ops);
    if (!loop->exits.count)
        return build_op(aside, OP_LLVM_UNREACHABLE, NO_VALUES, NO_TYPES);
    Op *jump = build_jump_along(deletion->context->scratch, aside, loop->exits.items[0]);
    if (injected(deletion->context, FAULT_EXIT_ARGUMENTS_DROPPED))
        edge_set_arguments(op_edge(jump, 0), NO_VALUES);
    return jump;
}

// The blocks by which the loop is entered stay, emptied, so that their predecessors need no change.
static void bypass(Deletion *deletion, const Loop *loop) {
    Arena *scratch = deletion->context->scratch;
    Op *shortcut = build_shortcut(deletion, loop);
    FOR_EACH (Block *, block, loop->blocks)
        FOR_EACH_OP (op, block) {
            op_drop_references(op);
            op_move(op, deletion->discarded_ops, NULL);
        }
    FOR_EACH (Block *, block, loop->blocks) {
        if (block->predecessors.count)
            op_move(op_clone(block->module, shortcut, &(Mapping){.arena = scratch}), block, NULL);
        else
            vec_push(scratch, &deletion->discarded_blocks, block);
    }
    op_drop_references(shortcut);
}

static bool delete_if_dead(Deletion *deletion, const Loop *loop) {
    const PassContext *context = deletion->context;
    bool must_end = !loop->is_reachable || op_must_progress(deletion->region->op) ||
                    injected(context, FAULT_ENDLESS_WITHOUT_MUSTPROGRESS);
    UseList outside_uses = {0};
    if (!must_end || has_observable_op(context, loop) || !has_one_outcome(deletion, loop) ||
        !find_outside_uses(deletion, loop, &outside_uses))
        return false;
    if (loop->exits.count || !injected(context, FAULT_EXITLESS_OUTSIDE_USE))
        replace_with_poison(deletion, outside_uses);
    bypass(deletion, loop);
    return true;
}

static void delete_loops_of(Deletion *deletion, Region *region) {
    Arena *scratch = deletion->context->scratch;
    deletion->region = region;
    deletion->loops = loops_compute(scratch, region);
    deletion->dominators = dominators_compute(scratch, region);
    Map deleted = {0};
    FOR_EACH (Loop *, loop, deletion->loops.all)
        if ((loop->parent && map_get(&deleted, KEY_OF(loop->parent))) ||
            delete_if_dead(deletion, loop))
            map_add(scratch, &deleted, KEY_OF(loop));
}

void delete_loops(Module *module, const PassContext *context) {
    delete_structured_loops(context, module);

    Deletion deletion = {.context = context, .discarded_ops = block_new(module)};
    RegionList regions = op_nested_regions(context->scratch, module->root);
    while (regions.count) {
        Region *region = vec_pop(&regions);
        if (region->blocks.count > 1 && region_takes_cfg(region))
            delete_loops_of(&deletion, region);
    }
    FOR_EACH (Block *, block, deletion.discarded_blocks)
        block_erase(block);
    block_erase(deletion.discarded_ops);
}
