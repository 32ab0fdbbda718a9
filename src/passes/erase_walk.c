// erase-walk: walks that erase what they visit, in the manner of MLIR's test-ir-visitors. The
// pre-order walk erases unreachable blocks without entering them. The post-order walk erases unused
// ops, and then the blocks that are left with nothing but a jump.
#include "analysis/cfg.h"
#include "ir/query.h"
#include "passes/effects.h"
#include "passes/lifetimes.h"
#include "passes/reference.h"

// Whatever uses an unreachable block or leads to it is unreachable too, and its turn will come.
static void erase_unreachable(const PassContext *context, Block *block) {
    ValueList values = block_values(context->scratch, block);
    if (!injected(context, FAULT_ERASE_WITH_USES))
        FOR_EACH (Value *, value, values)
            value_replace_uses(value, NULL);
    while (block->predecessors.count && !injected(context, FAULT_ERASE_WITH_PREDECESSORS))
        edge_set_target(vec_last(&block->predecessors), NULL);
    block_erase(block);
}

static void walk_in_preorder(const PassContext *context, Region *region) {
    const DominatorTree *dominators = dominators_compute(context->scratch, region);
    BlockList unreachable = {0};
    FOR_EACH (Block *, block, region->blocks)
        if (!tree_contains(dominators, block))
            vec_push(context->scratch, &unreachable, block);
    FOR_EACH (Block *, block, unreachable)
        erase_unreachable(context, block);
    FOR_EACH (Block *, block, region->blocks)
        FOR_EACH_OP (op, block)
            FOR_EACH (Region *, inner, op->regions)
                walk_in_preorder(context, inner);
}

static bool is_dead(const PassContext *context, const Op *op) {
    if (op_is(op, TERMINATOR) || op_has_effect(op) || op_has_used_result(op) ||
        op_may_not_end(context->scratch, op))
        return false;
    FOR_EACH_NESTED_OP (inner, op)
        if (op_has_effect(inner) || op_may_not_end(context->scratch, inner))
            return false;
    return true;
}

static void erase_if_only_a_jump(const PassContext *context, Block *block) {
    const Op *jump = block->first;
    if (block->index == 0 || block->arguments.count || op_form(jump) != FORM_JUMP ||
        jump->operands.count)
        return;
    Block *target = op_edge(jump, 0)->target;
    if (target == block && !injected(context, FAULT_EMPTY_BLOCK_CYCLE))
        return;
    while (block->predecessors.count)
        edge_set_target(vec_last(&block->predecessors), target);
    block_erase(block);
}

// Users come before what they use, so one walk erases a whole chain of dead ops.
static void walk_in_postorder(const PassContext *context, Region *region) {
    BlockList blocks = cfg_reverse_postorder(context->scratch, region);
    while (blocks.count) {
        Block *block = vec_pop(&blocks);
        for (Op *op = block->last, *previous; op; op = previous) {
            previous = op->prev;
            FOR_EACH (Region *, inner, op->regions)
                walk_in_postorder(context, inner);
            if (is_dead(context, op))
                op_erase(op);
        }
        erase_if_only_a_jump(context, block);
    }
}

void erase_in_walks(Module *module, const PassContext *context) {
    walk_in_preorder(context, op_region(module->root, 0));
    walk_in_postorder(context, op_region(module->root, 0));
}
