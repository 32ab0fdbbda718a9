// Making room for code on an edge.
#pragma once

#include "ir/build.h"

// A jump that goes where a known terminator's edge goes, with its arguments and in its dialect.
Op *build_jump_along(Arena *scratch, Place place, const Edge *edge);

// Gives the edge a jump to itself, so that code before that jump runs on this edge alone. Returns
// the jump's edge. A new block goes to the end of the region, so the others keep their indices.
Edge *edge_isolate(Arena *scratch, Edge *edge);
