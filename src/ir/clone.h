// Copies of IR, within a module or from another.
#pragma once

#include "ir/ir.h"

// From originals to their copies. `(Mapping){.arena = arena}` is empty. A value or a successor with
// no entry stands for itself, so a copy into another module needs one for each value from outside.
typedef struct {
    Arena *arena;
    Map copies;
} Mapping;

void mapping_put(Mapping *mapping, const void *original, void *copy);
// Works for values, blocks and ops. NULL when there is no entry.
void *mapping_get(const Mapping *mapping, const void *original);

// A detached copy, with everything in it, all of which is added to the mapping.
Op *op_clone(Module *into, const Op *op, Mapping *mapping);
// Appends copies of the blocks to a region. They may use and lead to each other.
BlockList blocks_clone(Region *into, BlockList blocks, Mapping *mapping);

Module *module_clone(Arena *arena, const Module *module);
