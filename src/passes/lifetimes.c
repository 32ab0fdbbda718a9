#include "passes/lifetimes.h"

#include "analysis/dominance.h"
#include "ir/query.h"
#include "passes/reference.h"

ValueList block_values(Arena *arena, const Block *block) {
    ValueList values = {0};
    FOR_EACH (Value *, argument, block->arguments)
        vec_push(arena, &values, argument);
    FOR_EACH_OP (op, block)
        FOR_EACH (Value *, result, op->results)
            vec_push(arena, &values, result);
    return values;
}

Bitset reachable_ops(Arena *arena, const Module *module) {
    Dominance dominance = {.arena = arena};
    Bitset reachable = bitset_new(arena, module->op_count);
    bitset_add(reachable, module->root->id);
    FOR_EACH_NESTED_OP (op, module->root)
        if (bitset_has(reachable, op_parent(op)->id) && dominance_reaches(&dominance, op->block))
            bitset_add(reachable, op->id);
    return reachable;
}

Op *block_terminator(const Block *block) {
    Op *last = block->last;
    return last && (last->kind == OP_UNKNOWN || op_is(last, TERMINATOR)) ? last : NULL;
}

bool region_has_plain_exits(const Region *region) {
    FOR_EACH (Block *, block, region->blocks) {
        const Op *last = block_terminator(block);
        if (!last || (last->kind == OP_UNKNOWN && (last->edges.count || last->regions.count)))
            return false;
    }
    return true;
}

LiveSets live_sets_new(const PassContext *context, const Region *region) {
    Arena *scratch = context->scratch;
    LiveSets sets = {context, dominators_compute(scratch, region),
                     cfg_reverse_postorder(scratch, region),
                     arena_array(scratch, size_t, region->blocks.count),
                     arena_array(scratch, ValueList, region->blocks.count)};
    for (size_t i = 0; i < sets.order.count; i++)
        sets.ranks[sets.order.items[i]->index] = i + 1;
    return sets;
}

// Whether the edge closes a cycle that is no natural loop.
static bool closes_irreducible_loop(const LiveSets *sets, const Edge *edge) {
    const Block *source = edge->op->block;
    return sets->ranks[edge->target->index] < sets->ranks[source->index] &&
           !tree_dominates(sets->dominators, edge->target, source);
}

// Path exploration: walks backwards from the block until it meets the definition.
void live_sets_extend(LiveSets *sets, Value *value, Block *block) {
    Arena *scratch = sets->context->scratch;
    BlockList pending = VEC_OF(BlockList, Block *, block);
    while (pending.count) {
        block = vec_pop(&pending);
        ValueList *live = &sets->live_in[block->index];
        if (block == value_block(value) || !sets->ranks[block->index] ||
            (live->count && vec_last(live) == value))
            continue;
        vec_push(scratch, live, value);
        FOR_EACH (Edge *, edge, block->predecessors)
            if (!injected(sets->context, FAULT_IRREDUCIBLE_LIVENESS) ||
                !closes_irreducible_loop(sets, edge))
                vec_push(scratch, &pending, edge->op->block);
    }
}
