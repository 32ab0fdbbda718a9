// Finds the basic blocks of an x86-64 function by decoding it from start to end.
#pragma once

#include "support/vec.h"

typedef VEC(uint32_t) Offsets;

// Where the blocks after the first begin. Empty when there is any sign that the function holds
// data, which a breakpoint would change.
Offsets later_blocks(Arena *arena, const uint8_t *code, size_t size);
