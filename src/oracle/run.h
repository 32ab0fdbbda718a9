// What happened when a target was given one program.
#pragma once

#include "ir/ir.h"

typedef enum {
    OUTCOME_OUTPUT,
    OUTCOME_REJECTED, // the input is not valid for the target
    OUTCOME_DECLINED, // the pass gave up with a diagnostic
    OUTCOME_INVALID_OUTPUT,
    OUTCOME_CRASHED,
    OUTCOME_HUNG,
    // Nothing was learned of the program: the tool is gone, was replaced, or was killed from
    // outside.
    OUTCOME_NOT_RUN,
} Outcome;

// What a pass did to a program.
typedef enum {
    CHANGE_UNKNOWN, // there is no output, or it was not compared
    CHANGE_NONE,
    CHANGE_UNSORTED, // it changed, and nobody asked which of the next two it is
    CHANGE_GENERIC,  // by no more than the folding and dead-code removal that most passes bring
                     // along
    CHANGE_OWN,
} Change;

// In the signature of a crash, between the place and its caller.
#define CALLER_PREFIX ", from "
// How the signature of a stack overflow starts.
#define STACK_OVERFLOW "stack overflow in "

// Things that a run reached, each as a number that means the same in every run of a process.
typedef VEC(uint64_t) FeatureList;

// Both sides of a run, after the tool has lowered the ops that irfuzz cannot interpret.
typedef struct {
    const char *passes;
    const Module *input, *output;
    const char *obstacle; // why the lowering did not get through, or NULL
    bool is_at_fault;     // `passes` is a step that went wrong, with its own input and output
} Lowered;

typedef struct {
    Outcome outcome;
    const Module *output; // NULL when there is none, or irfuzz cannot read it
    Change change;        // set by screening
    size_t represents;    // of a sorted change: how many changed programs it is the sample for
    const char *log;      // the diagnostics or the stack; never NULL
    // Of every outcome but OUTCOME_OUTPUT: one readable line that is the same for every input with
    // this cause, whatever its names, types and addresses.
    const char *signature;
    const char *former_signature; // what release 0.1 called this crash, if that differs; else NULL
    uint64_t site;           // of a crash: a hash of the last calls, which the signature leaves out
    bool fails_without_pass; // the tool crashes or hangs on merely reading and printing the input
    // Coverage. A target may leave out what it has reported before.
    FeatureList features;
    // Those of the features that are blocks which the target can watch again, as rare blocks.
    FeatureList watchable_blocks;
    // Which of the target's rare blocks the pass reached, if that is known.
    FeatureList rare_blocks;
    bool knows_rare_blocks;
    // With an output from opt: the program as read back from the LLVM IR that opt was given, which
    // is what the output is judged against. Otherwise NULL.
    const Module *input;
    const Lowered *lowered; // or NULL
} Run;
