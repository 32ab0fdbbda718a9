// The lexicon as the learned mutations see it: ops to copy, and what the tool thought of each kind
// of change.
#pragma once

#include "mutators/lexicon.h"

// An op in the lexicon's own copy of a seed. The ops around it are still there to be consulted.
typedef VEC(const Op *) Specimens;

// The lexicon must not be empty. Each name is as likely as each instance, half and half.
const Op *lexicon_pick(const Lexicon *lexicon, Rng *rng);

Specimens lexicon_named(const Lexicon *lexicon, const Op *like);
// Those with the same operand and result types, whatever their name.
Specimens lexicon_typed(const Lexicon *lexicon, const Op *like);
Specimens lexicon_taking(const Lexicon *lexicon, const Type *type);
Specimens lexicon_giving(const Lexicon *lexicon, const Type *type);
// The same two, for all the types that are akin to this one; see learned_shapes.h.
Specimens lexicon_taking_kin(const Lexicon *lexicon, const Type *type);
Specimens lexicon_giving_kin(const Lexicon *lexicon, const Type *type);

// Whether a seed has an op of this name directly in one with the name of `parent`.
bool lexicon_saw_inside(const Lexicon *lexicon, const Op *op, const Op *parent);
// Whether a seed has it directly in a known op. One that never is may need its parent.
bool lexicon_saw_at_large(const Lexicon *lexicon, const Op *op);

// An op that the learned mutations are about: unknown, affine, or on a type that irfuzz cannot
// make. Never a terminator or a symbol.
bool op_is_learnable(const Op *op);
// A copy is complete in any program: it refers to no symbol, and owns no buffer.
bool op_is_portable(const Op *op);

// A draw, with odds that fall steeply with the share of such changes that the tool refused.
// `doubt` is the share to start from.
bool lexicon_allows(const Lexicon *lexicon, Rng *rng, uint64_t kind, double doubt);
