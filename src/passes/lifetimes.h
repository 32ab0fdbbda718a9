// What the passes that free or release must know: which code runs, and what is live where.
// Unreachable code may use any value at all, so its uses keep nothing alive.
#pragma once

#include "analysis/cfg.h"
#include "passes/passes.h"
#include "support/bitset.h"

// The block's arguments, then the results of its ops.
ValueList block_values(Arena *arena, const Block *block);

// By op id: the ops whose block, and every block around that, can be reached.
Bitset reachable_ops(Arena *arena, const Module *module);

// The last op, if it is a terminator or, being unknown, may be one. Otherwise NULL.
Op *block_terminator(const Block *block);
// Whether code can be placed on every way out of each block. An unknown terminator counts as a
// return, unless it has successors or regions.
bool region_has_plain_exits(const Region *region);

// The live-in sets of one region's blocks, for the values that a pass cares about.
typedef struct {
    const PassContext *context;
    const DominatorTree *dominators;
    BlockList order;    // the reachable blocks, in reverse post-order
    size_t *ranks;      // by `block->index`: the place in `order`, from 1; 0 when unreachable
    ValueList *live_in; // by `block->index`
} LiveSets;

LiveSets live_sets_new(const PassContext *context, const Region *region);
// Makes the value live from its definition to `block`. Finish one value before starting the next.
void live_sets_extend(LiveSets *sets, Value *value, Block *block);
