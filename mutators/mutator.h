// Makes valid programs: from nothing, by changing one, or by splicing two.
#pragma once

#include "analysis/shapes.h"
#include "oracle/run.h"
#include "profile/profile.h"
#include "support/rng.h"

typedef struct Lexicon Lexicon;

// What programs may be made of. The caller may change it between calls.
typedef struct {
    Contract contract;     // the profile's counted values; whether programs have frees of their own
    OpSet ops;             // no other known op is added to a program
    bool for_llvm_ir;      // every program must suit the LLVM IR writer
    bool loops_need_index; // as scf.for does before MLIR 17
    bool keeps_to_scalars; // no speciality is on, as the built-in passes would pass it by
    ShapeSet avoided;      // best effort: mutations that aim at these shapes are left out
    Lexicon *lexicon;      // ops learned from seeds, or NULL
} Vocabulary;

enum {
#define MUTATION_NAME(name) MUTATION_NUMBER_##name,
#include "mutations.def"
#undef MUTATION_NAME
    MUTATION_COUNT
};

// The mutations behind a program, by their numbers.
typedef struct {
    bool has[MUTATION_COUNT];
    size_t count;
} MutationSet;

const char *mutation_name(size_t mutation);
const char *mutation_summary(size_t mutation);

typedef enum {
    MUTANT_ORDINARY,
    MUTANT_INTERESTING, // it joined the corpus, or failed in a new way
    MUTANT_REJECTED,    // the tool found it invalid
} MutantFate;

typedef struct {
    uint64_t tried, interesting, rejected;
} Yield;

// One change to an op from the seeds.
typedef struct {
    uint64_t kind; // changes of one kind share their odds of being rejected
    size_t op_id;
} Lesson;

// A mutant, and what the mutator needs in order to learn from its fate.
typedef struct {
    Module *program;
    MutationSet mutations;
    VEC(Lesson) lessons;
} Mutant;

typedef struct Mutator Mutator;

// Keeps the pointer. All results are decided by the `rng` and by what it has learned.
Mutator *mutator_new(Arena *arena, const Vocabulary *vocabulary);

// Each result verifies, and is in `arena`. The parents are left as they are.
Mutant mutator_generate(Mutator *mutator, Arena *arena, Rng *rng);
// `donor` may be NULL; with one, parts of it are spliced in. Programs tend towards some 30 ops, and
// one that is much larger, such as a seed, does not grow much further.
Mutant mutator_mutate(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent,
                      const Module *donor);
// Changes only details, such as a constant, a flag or an operand, so that the pass is likely to
// treat the mutant as it did the parent.
Mutant mutator_vary(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent);
// Erases a random part. This and `mutator_vary` fall back on `mutator_mutate` when they find
// nothing to do.
Mutant mutator_shrink(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent);
// Applies one row of the table, if it finds a place, and does not verify the result.
Mutant mutator_apply(Mutator *mutator, Arena *arena, Rng *rng, size_t mutation,
                     const Module *parent, const Module *donor);

// Makes fruitful mutations more likely, and those that the tool refuses rare.
void mutator_learn(Mutator *mutator, const Mutant *mutant, MutantFate fate);
// Makes the mutations more likely whose programs the pass changes, and turns their features on.
void mutator_learn_change(Mutator *mutator, const Mutant *mutant, Change change);
// Whether the pass leaves most mutants as they are, apart from generic folding.
bool mutator_seldom_acts(const Mutator *mutator);
Yield mutator_yield(const Mutator *mutator, size_t mutation);
// How many mutants it has thrown away because they did not verify. Each is a fault of a mutation.
uint64_t mutator_invalid_count(const Mutator *mutator);
