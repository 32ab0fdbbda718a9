// Verdicts on one run.
#pragma once

#include "oracle/run.h"
#include "profile/profile.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_CRASH,
    FAILURE_HANG,
    FAILURE_INVALID_OUTPUT,
    FAILURE_MISCOMPILE,
    FAILURE_LEAK,
    FAILURE_DOUBLE_FREE,
    FAILURE_USE_AFTER_FREE,
    FAILURE_KIND_COUNT
} FailureKind;

// As finding.json spells them.
extern const char *const failure_names[FAILURE_KIND_COUNT];

typedef struct {
    FailureKind kind;
    bool was_interpreted;   // at least one well-defined run of the input was judged
    bool is_partial;        // some were, but irfuzz could not follow others; `detail` says why
    bool is_output_partial; // it could not follow the output on a run where it followed the input
    bool is_vacuous;        // every run of the input was undefined, so any output is right
    bool is_of_lowered;     // the runs were those of the two sides as the tool lowered them
    // Of a failure: one line that does not depend on the program's names, numbers or size.
    const char *signature;
    // Of a failure, the evidence: a log, or the arguments with what was expected and what happened.
    // Otherwise, when a run went unjudged, why.
    const char *detail;
    // When a run went unjudged: why, in a line that is the same for every program with this cause.
    const char *obstacle;
    // Of a silent failure: the function and its traced run, and the input's run if there is one.
    const Op *function;
    const struct Scenario *scenario;
    const struct Behaviour *actual, *expected;
} Verdict;

// The run's own failure, or else whether its output refines `input` and is as balanced as the
// contract demands.
Verdict judge_run(Arena *arena, const Module *input, const Run *run, const Contract *contract);
// The same on many more arguments. Which ones a program gets depends on its parameters' order, so a
// reducer needs this to drop a parameter without losing the failure.
Verdict judge_run_thoroughly(Arena *arena, const Module *input, const Run *run,
                             const Contract *contract);
// The same, starting with the scenario of a silent failure that a longer pipeline had. A program's
// own scenarios depend on its constants, so after an earlier pass they may lack that one.
Verdict judge_run_after_failure(Arena *arena, const Module *input, const Run *run,
                                const Contract *contract, const Verdict *failure);
// Runs a program by itself, for leaks, double frees and uses after free.
Verdict judge_ownership(Arena *arena, const Module *program, const Profile *profile);
// Whether every run of every function is undefined, and there is at least one.
bool is_always_undefined(Arena *arena, const Module *program, const Profile *profile);
