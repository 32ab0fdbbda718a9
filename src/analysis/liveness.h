// Where one value is live among the blocks of the region that defines it. A use in a nested region
// counts as a use by the op around it, and an edge's argument as a use by the terminator.
#pragma once

#include "ir/ir.h"
#include "support/bitset.h"

typedef struct {
    const Value *value;
    Bitset live_in; // by `block->index`; never the defining block
} LiveRange;

LiveRange live_range_compute(Arena *arena, const Value *value);

bool live_into(const LiveRange *range, const Block *block);
bool live_out_of(const LiveRange *range, const Block *block);
// The last op of the block that uses the value or holds a use of it, or NULL.
Op *last_user_in(const Value *value, const Block *block);
