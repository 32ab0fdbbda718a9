// What the learned mutations share. irfuzz cannot verify a user's ops, so each change is a guess:
// it is made only if the tool has mostly accepted its kind, and is noted for the tool's answer.
#pragma once

#include "mutators/lexicon_index.h"
#include "mutators/mutation.h"
#include "support/hash.h"

typedef enum {
    CHANGE_INSERT,
    CHANGE_PARENT, // to a kind of op in which no seed has it
    CHANGE_HOST,   // another op is put in its region
    CHANGE_OPERAND,
    CHANGE_SHAPE,
    CHANGE_ATTRIBUTE,
    CHANGE_NUMBER,
} Change;

// Changes are of one kind when they agree in all three. Of the op, only the name counts.
static inline uint64_t kind_of_change(const Op *op, Change change, uint64_t detail) {
    return hash_combine(hash_combine(hash_string(op->name), change), detail);
}

static inline const Lexicon *lexicon_of(const Mutation *m) {
    return m->vocabulary->lexicon;
}

static inline bool dares(Mutation *m, uint64_t kind) {
    return lexicon_allows(lexicon_of(m), m->rng, kind);
}

static inline void note_change(Mutation *m, const Op *op, uint64_t kind) {
    vec_push(m->arena, &m->mutant->lessons, (Lesson){kind, op->id});
}

// A profile's ops are left to the mutations that know their rules.
static inline bool is_learned(Mutation *m, const Op *op) {
    return op_is_learnable(op) && !profile_rule(profile_of(m), op);
}

// learned_copy.c

// How a specimen is to be copied.
typedef struct {
    const Op *specimen;
    Place place;
    const Type *from, *to; // one of its types and the one to put for it, or NULL
    Value **operands;      // NULL, or for each operand a value or NULL
    int depth;             // of the ops that may be copied to compute the other operands
} Order;

// NULL when it would probably be rejected there.
Op *copy_specimen(Mutation *m, const Order *order);
// The result of a new op from the seeds, or NULL.
Value *copy_source(Mutation *m, Place place, const Type *type, int depth);
// Gives the operand another value: one in scope, or else a constant or a parameter.
bool rewire_operand(Mutation *m, Use *use);
// False where a known op is well defined only for some values.
bool operand_takes_guess(const Use *use);
