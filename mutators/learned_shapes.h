// Types that begin with their sizes, as vector<2x4xf32> and !my.tile<8x?xi8> do. They are text to
// irfuzz, but an op that takes one shape mostly takes others too.
#pragma once

#include "ir/ir.h"

// Equal for types that are akin: that differ at most in their sizes and rank.
uint64_t type_kin(const Type *type);
// As written, such as "4", "?" or "[8]". None for any other type.
StringList type_sizes(Arena *arena, const Type *type);
// What `type` becomes in an op in which `from` becomes the akin `to`. If it has the shape of
// `from`, it gets that of `to`; otherwise the sizes that it shares with `from` follow.
const Type *type_reshape(Module *module, const Type *type, const Type *from, const Type *to);
