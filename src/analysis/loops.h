// The cycles of one region's CFG, irreducible and unreachable ones too.
#pragma once

#include "ir/ir.h"

// A strongly connected component. Taking away the edges into its headers reveals the loops within.
typedef struct Loop {
    struct Loop *parent;
    BlockList blocks; // those of inner loops too
    BlockList
        headers; // entered from outside; several make it irreducible. If none is, one stands in
    EdgeList entries; // from outside, from unreachable blocks too
    EdgeList exits;
    bool is_reachable;
} Loop;

typedef struct {
    VEC(Loop *) all;  // a loop comes before those within it
    Loop **innermost; // by `block->index`; NULL for a block in no loop
} Loops;

Loops loops_compute(Arena *arena, const Region *region);
// The block must be of the same region.
bool loop_contains(const Loops *loops, const Loop *loop, const Block *block);
