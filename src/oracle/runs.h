// What the oracles share: going through a function's scenarios, and turning runs into a verdict.
#pragma once

#include "interp/interp.h"
#include "oracle/oracle.h"

// For each function.
typedef struct {
    size_t ordinary, extreme; // how many scenarios of each sort, at most
    size_t rounds;            // through the ordinary arguments, each paired differently
    size_t out_of_fuel;       // after this many such runs of one sort, the rest of it are left out
    size_t fuel;              // for each run, beyond two units for each op
    bool needs_one_run;       // the rest are left out once a run has been judged
    const Scenario *first;    // or NULL; for the function of the same name and type as its own
} Effort;

// The runs of one function.
typedef struct {
    Machine *machine;
    const Op *function;
    const Effort *effort;
    Scenarios *scenarios;
    size_t fuel, ordinary_wanted, ordinary_made, extreme_made, out_of_fuel;
    bool has_extremes;
    const Scenario *first; // until it has been run

    Scenario scenario; // of the latest run
    Behaviour behaviour;
} Runs;

Runs runs_of(Arena *arena, Machine *machine, const Op *function, const Effort *effort);
// Whether the effort's first scenario is meant for the function, whose type has changed since.
bool runs_lack_first(const Runs *runs);
// False when there are no more.
bool runs_next(Runs *runs);
// Makes the latest run again, in a world where its last external call does not return. False when
// it made no such call, or is still not well defined.
bool runs_repeat_until_exit(Runs *runs);

// Whether the outside may call the function. In LLVM IR its linkage says so.
bool is_entry_point(const Op *function, bool is_llvm_ir);

static inline bool is_well_defined(const Behaviour *run) {
    return run->ending == ENDING_RETURNED || run->ending == ENDING_ENDLESS ||
           run->ending == ENDING_ABORTED;
}

// Whether irfuzz could not follow the run, whatever the program does there.
static inline bool is_beyond_interpreter(const Behaviour *run) {
    return run->ending == ENDING_OUT_OF_FUEL || run->ending == ENDING_UNMODELLED;
}

FailureKind ownership_failure(const Behaviour *run);

// Makes a failing run again, this time with a trace. `whose` says which program that is, and
// `difference` is for a miscompile.
Verdict failure_verdict(Arena *arena, Machine *machine, const Op *function, Scenario scenario,
                        const char *whose, const char *difference);

// How much of a program on which nothing has failed was judged.
typedef struct {
    bool has_judged_run;
    bool has_gap, has_gap_in_output; // a run that irfuzz could not judge, though it may be defined
    // The best reason so far for a missing verdict: a line, or else how a run ended.
    const char *reason;
    Behaviour run;
    bool is_of_output;
} Judged;

void note_gap(Judged *judged, const char *reason, bool is_of_output);
// For a run of the input or, after a judged one of the input, of the output.
void note_unjudged_run(Judged *judged, const Runs *runs, const Behaviour *run, bool is_of_output);
Verdict passing_verdict(Arena *arena, const Judged *judged);
