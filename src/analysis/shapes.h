// The shapes that pass authors forget, and which of them a program has.
#pragma once

#include "ir/ir.h"

typedef enum {
    SHAPE_REPEATED_SUCCESSOR,
    SHAPE_EXITLESS_LOOP,
    SHAPE_CRITICAL_EDGE,
    SHAPE_OWNED_SELECT, // over buffers, or over values of a dialect's type
    SHAPE_BRANCHES,     // any region with several blocks
    SHAPE_CFG_LOOP,
    SHAPE_SELF_LOOP,
    SHAPE_NESTED_LOOP,
    SHAPE_IRREDUCIBLE_LOOP,
    SHAPE_MULTI_EXIT_LOOP,
    SHAPE_UNREACHABLE_BLOCK,
    SHAPE_UNREACHABLE_USE,         // an unreachable block uses a reachable one's value
    SHAPE_UNREACHABLE_PREDECESSOR, // or leads to it
    SHAPE_UNREACHABLE_CYCLE,
    SHAPE_USE_BEFORE_DEFINITION, // in an unreachable block
    SHAPE_EMPTY_BLOCK,
    SHAPE_SEVERAL_RETURNS,
    SHAPE_CONSTANT_CONDITION,
    SHAPE_NESTED_CFG,
    SHAPE_NESTED_REGIONS,
    SHAPE_BLOCK_ARGUMENT,
    SHAPE_DEAD_ARGUMENT, // of a block that is not a function's entry
    SHAPE_DEAD_PARAMETER,
    SHAPE_REGION_RESULT,
    SHAPE_DEAD_RESULT, // of a call or an op with regions
    SHAPE_DUPLICATE_OPERAND,
    SHAPE_OWNED_BRANCH_ARGUMENT,
    SHAPE_OWNED_YIELD,
    SHAPE_OWNED_CALL, // as an argument or a result
    SHAPE_OWNED_RETURN,
    SHAPE_PRIVATE_FUNCTION,
    SHAPE_UNCALLED_FUNCTION, // and private
    SHAPE_RECURSION,         // a function that calls itself
    SHAPE_EXTERNAL_FUNCTION,
    SHAPE_MUSTPROGRESS,
    SHAPE_COUNT
} Shape;

typedef uint64_t ShapeSet;
#define SHAPE_BIT(shape) ((ShapeSet)1 << (shape))
#define HEADLINE_SHAPES (SHAPE_BIT(SHAPE_OWNED_SELECT + 1) - 1)

extern const char *const shape_names[SHAPE_COUNT];

ShapeSet shapes_of(Arena *arena, const Module *module);
