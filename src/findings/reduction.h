// Makes a confirmed failure small: its program and its pipeline, keeping to the same bug.
#pragma once

#include "findings/triage.h"

// False when the tool reads back its own print of `whole`, but not that of the smaller `part`.
bool is_as_well_formed(Target *target, Arena *arena, const Module *part, const Module *whole);

// Lets the caller follow a reduction, and end it early.
typedef struct {
    bool (*should_stop)(void *context);
    void (*improved)(const Module *best, size_t tests, void *context); // may be NULL
    void *context;
    // For `triage_preview`, which avoids such programs for as long as it can. It may be NULL.
    bool (*is_known_cause)(const Module *program, const Verdict *verdict, void *context);
    size_t tests; // the count so far
} ReductionMonitor;

// The same bug with the program and the pipeline made as small as they go, and its signature taken
// again. NULL when the failure does not come back.
Finding *triage_reduce(Subject *subject, Arena *arena, const Finding *finding,
                       ReductionMonitor *monitor);
// What a program would probably reduce to, by quick runs alone. The result is no finding until
// it is confirmed. NULL when the program does not fail, or the search is stopped.
Finding *triage_preview(Subject *subject, Arena *arena, const Module *program,
                        ReductionMonitor *monitor);
// Reduces the preview's program further, by quick runs. NULL when the result does not fail afresh
// in the same way.
Finding *triage_finish_preview(Subject *subject, Arena *arena, const Finding *preview,
                               ReductionMonitor *monitor);
// Reduces by quick runs, and runs only the result afresh. NULL when that does not fail as they did.
Finding *triage_reduce_first(Subject *subject, Arena *arena, const Module *program,
                             ReductionMonitor *monitor);
