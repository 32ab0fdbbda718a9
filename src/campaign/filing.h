// Takes a confirmed failure into the campaign's folder: saves it, reduces it, and decides whether
// it is a finding of its own or a variant of another.
#pragma once

#include "campaign/intake.h"
#include "findings/reduction.h"

enum { REDUCTION_SECONDS = 30, HANG_REDUCTION_SECONDS = 15 }; // at most

// Gives the entry towards which later hits count, or NULL when the table is full.
SeenFinding *file_finding(const Intake *intake, Arena *arena, Finding *finding);
// Goes on with a finding that is claimed and saved.
SeenFinding *finish_filing(const Intake *intake, Arena *arena, SeenFinding *entry,
                           const Finding *finding);

// The entry of a failure that this run has filed already, or NULL.
SeenFinding *find_filed(const Intake *intake, Arena *arena, Finding *failure);
// Keeps the finding if it is new, or better reduced than the stored one.
void save_finding(const Intake *intake, Arena *arena, const Finding *finding);

// Ends a reduction when its own time is up, or the campaign's.
ReductionMonitor *reduction_time_limit(const Intake *intake, Arena *arena, FailureKind kind);
// Whether a failing program has all that some finding of this run needs.
bool has_known_trigger(const Intake *intake, const Module *program, const Verdict *verdict);
// As `reduction_time_limit`, and keeps the program from gaining such a trigger.
ReductionMonitor *reduction_to_new_cause(const Intake *intake, Arena *arena, FailureKind kind);
