// Liveness by path exploration: from each use, walk backwards until the definition.
#include "analysis/liveness.h"

#include "ir/query.h"

LiveRange live_range_compute(Arena *arena, const Value *value) {
    const Block *home = value_block(value);
    LiveRange range = {value, bitset_new(arena, home->region->blocks.count)};
    BlockList pending = {0};
    FOR_EACH_USE (use, value)
        vec_push(arena, &pending, op_ancestor_in(use->user, home->region)->block);
    while (pending.count) {
        const Block *block = vec_pop(&pending);
        if (block != home && bitset_add(range.live_in, block->index))
            FOR_EACH (Edge *, edge, block->predecessors)
                vec_push(arena, &pending, edge->op->block);
    }
    return range;
}

bool live_into(const LiveRange *range, const Block *block) {
    return bitset_has(range->live_in, block->index);
}

bool live_out_of(const LiveRange *range, const Block *block) {
    EdgeList edges = block_successors(block);
    FOR_EACH (Edge *, edge, edges)
        if (live_into(range, edge->target))
            return true;
    return false;
}

Op *last_user_in(const Value *value, const Block *block) {
    Op *last = NULL;
    FOR_EACH_USE (use, value) {
        Op *user = op_ancestor_in(use->user, block->region);
        if (user && user->block == block && (!last || user->order > last->order))
            last = user;
    }
    return last;
}
