// How far a program is from the plainest. Each candidate must cost less, so every reduction ends.
#pragma once

#include "ir/ir.h"

// An earlier count outweighs all later ones.
typedef enum {
    COST_OPS,
    COST_BLOCKS,
    COST_EDGES,
    COST_KINDS,
    COST_LANES,       // results and block arguments, but not parameters
    COST_RESULT_USES, // uses of what an op computes, rather than of an argument
    COST_VALUES,      // operands, results, arguments and declared types
    COST_ATTRIBUTES,
    COST_TYPES,
    COST_CONSTANTS,
    COST_BAGGAGE,
    COST_PART_COUNT
} CostPart;

typedef struct {
    size_t parts[COST_PART_COUNT];
} Cost;

Cost cost_of(const Module *module);
bool cost_is_less(const Cost *a, const Cost *b);
