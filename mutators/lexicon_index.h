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

// Whether a seed has an op of this name directly in one with the name of `parent`.
bool lexicon_saw_inside(const Lexicon *lexicon, const Op *op, const Op *parent);
// Whether a seed has it directly in a known op. One that never is may need its parent.
bool lexicon_saw_at_large(const Lexicon *lexicon, const Op *op);

// An op that the learned mutations are about: unknown, or of a dialect beyond plain control flow
// and scalar arithmetic. Never a terminator or a symbol.
bool op_is_learnable(const Op *op);
// A copy is complete in any program: it refers to no symbol, and owns no buffer.
bool op_is_portable(const Op *op);

typedef enum {
    CHANGE_INSERT,
    CHANGE_INSERT_ELSEWHERE, // in a kind of op where no seed has it
    CHANGE_HOST,             // another op is put in its region
    CHANGE_OPERAND,
    CHANGE_INNER_OPERAND, // to a value from inside a region, unlike the one that it had
    CHANGE_ATTRIBUTES,    // all of them, from an instance with the same types
    CHANGE_ONE_ATTRIBUTE, // from any instance
    CHANGE_ELEMENT_TYPE,
} Change;

uint32_t lesson_of(const Op *op, Change change);
// A draw, with odds that fall steeply with the share of such changes that the tool refused.
bool lexicon_allows(const Lexicon *lexicon, Rng *rng, uint32_t lesson);
void lexicon_record(Lexicon *lexicon, const Mutant *mutant, MutantFate fate);
