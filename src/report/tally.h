// The counts of what became of the programs that one pipeline was given. A tally has no pointers,
// so a worker can keep it in memory that the supervisor reads.
#pragma once

#include "mutators/mutator.h"

enum { MAX_NAMES = 250 };

typedef struct {
    char name[200];
    uint64_t hash, count;
} NameCount;

// How often each name was met. In a full table a new name replaces the rarest one.
typedef struct {
    NameCount items[MAX_NAMES];
    size_t count;
} NameCounts;

void name_counts_add(NameCounts *counts, const char *name, uint64_t amount);

typedef VEC(NameCount) NameCountList;

// At most `limit` names, the most frequent first.
NameCountList name_counts_top(Arena *arena, const NameCounts *counts, size_t limit);

// The members before `dialects` are all counts, so that two tallies can be added word by word.
typedef struct {
    uint64_t programs; // that the pass ran on, so neither rejected nor declined
    uint64_t rejected, declined;
    uint64_t not_run;         // because the tool could not start, or was killed from outside
    uint64_t too_long;        // mutants that were dropped for -max_len
    uint64_t failed;          // programs on which the pass failed
    uint64_t interpreted;     // programs with a verdict on their behaviour
    uint64_t steered;         // mutants that were dropped unrun, to get past an obstacle
    uint64_t invalid_mutants; // that the mutator threw away, because they did not verify
    uint64_t learned;         // accepted mutants with a new or changed op from the seeds
    uint64_t ops;             // in all `programs` together
    uint64_t worker_deaths;
    uint64_t triage_microseconds;

    // Shares of changed programs go by `compared`, not by `programs`: some targets compare only a
    // sample, and release 0.1 compared none.
    uint64_t compared, changed;
    uint64_t changed_judged, changed_partly_judged; // the second is a part of the first
    uint64_t sampled_generic, sampled_own;          // a sample of `changed`, by the kind of change
    uint64_t estimated_generic, estimated_own;      // the changed programs that those stand for

    uint64_t shapes[SHAPE_COUNT];
    Yield yields[MUTATION_COUNT];

    NameCounts dialects; // `learned`, by the dialect of the op
    NameCounts decline_reasons, rejection_reasons;
    NameCounts no_verdict_reasons; // leaves out the programs that are known to be unchanged
    NameCounts unconfirmed;        // failures that did not happen again, by signature
} Tally;

void tally_add(Tally *total, const Tally *more);

// Every program that the target answered, whether or not the pass ran on it.
static inline uint64_t tally_answered(const Tally *tally) {
    return tally->programs + tally->rejected + tally->declined;
}

// 0 when `whole` is 0.
static inline double share_of(uint64_t part, uint64_t whole) {
    return whole ? (double)part / (double)whole : 0;
}
