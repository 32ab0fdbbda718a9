// Affine maps, as affine ops keep them: `affine_map<(d0)[s0] -> (d0 + s0, 4)>`.
#pragma once

#include "ir/ir.h"

typedef struct AffineExpression AffineExpression;

typedef struct {
    size_t dimension_count, symbol_count; // the inputs: dimensions first
    VEC(const AffineExpression *) results;
} AffineMap;

// False when the text is not an affine map.
bool affine_map_read(Arena *arena, const char *text, AffineMap *map);
// The map in one of the op's properties.
bool affine_map_of(Arena *arena, const Op *op, const char *property, AffineMap *map);
// False when the result is undefined: it divides by a number below 1, or overflows.
bool affine_evaluate(const AffineExpression *expression, const int64_t *inputs, int64_t *result);
