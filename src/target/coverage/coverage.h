// One-shot block coverage of an unmodified tool. irfuzz keeps a copy of the tool's code in shared
// memory, which servers run instead of their own, and plants breakpoints in it. At first only each
// function's entry has one. A function is decoded when it is first reached, so starting costs
// little, and most of a compiler is never looked at.
#pragma once

#include "oracle/run.h"
#include "target/exchange.h"

typedef struct Coverage Coverage;

// With `covers_llvm` false, libLLVM is left out: to MLIR it is mostly a library of containers.
Coverage *coverage_new(bool covers_llvm);
void coverage_free(Coverage *coverage);
// The file that a server is to be given as CODE_DESCRIPTOR.
int coverage_descriptor(const Coverage *coverage);

// Chooses which segments of a server that has just started are covered. False when none can be.
bool coverage_attach(Coverage *coverage, Exchange *exchange);
// Plants breakpoints in the functions that the last run was the first to enter. True if there were
// any, in which case the run has missed blocks.
bool coverage_deepen(Coverage *coverage, const Exchange *exchange);
// Makes a block count as new for a later run.
void coverage_rearm(Coverage *coverage, uint32_t block);
// Takes a breakpoint out again.
void coverage_disarm(Coverage *coverage, uint32_t block);
// As `coverage_rearm`, but only a few times for each block: one that only failures reach would slow
// them all.
void coverage_give_back(Coverage *coverage, uint32_t block);
// Sets breakpoints in blocks that the next run is to report for each program, as far as there is
// room. `coverage_disarm_rare_blocks` takes them out after the run.
void coverage_arm_rare_blocks(Coverage *coverage, Exchange *exchange, FeatureList rare_blocks);
void coverage_disarm_rare_blocks(Coverage *coverage, Exchange *exchange);
// How many different blocks have been hit.
size_t coverage_size(const Coverage *coverage);
