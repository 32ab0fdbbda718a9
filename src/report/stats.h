// What a campaign has done over all its runs, and its record in stats.json.
#pragma once

#include "mutators/mutator.h"

enum { MAX_MUTATIONS = 8 * sizeof(MutationSet), MAX_DIALECTS = 64 };

typedef struct {
    char name[32]; // empty in a free place
    uint64_t count;
} DialectCount;

// Up to `dialects` nothing but counts, so that two can be added word by word.
typedef struct {
    uint64_t programs; // that the pass ran on, so neither rejected nor declined
    uint64_t rejected, declined;
    uint64_t failed;      // programs that hit a finding
    uint64_t interpreted; // programs with a verdict on their behaviour
    uint64_t steered;     // mutants that were dropped unrun, to get past an obstacle
    uint64_t learned;     // accepted mutants with a new or changed op from the seeds
    uint64_t ops;         // in all `programs` together
    uint64_t shapes[SHAPE_COUNT];
    Yield yields[MAX_MUTATIONS];
    DialectCount dialects[MAX_DIALECTS]; // `learned`, by the dialect of the op
} Tally;

void tally_add(Tally *total, const Tally *more);
void tally_add_dialect(Tally *tally, const char *name, uint64_t count);

typedef struct {
    double seconds;
    uint64_t programs, coverage, findings;
} Moment;

typedef struct {
    const char *tool, *version, *pipeline, *fault; // the tool and the fault may be NULL
    Tally tally;
    double seconds;
    uint64_t coverage, corpus, findings;
    VEC(Moment) history;
} Stats;

// Adds the present to the history, which is thinned out as it grows.
void stats_mark(Arena *arena, Stats *stats);

// Both take the campaign's folder.
bool stats_read(Arena *arena, const char *out, Stats *stats, Error *error);
bool stats_write(Arena *arena, const char *out, const Stats *stats, Error *error);
bool stats_exist(Arena *arena, const char *out);
