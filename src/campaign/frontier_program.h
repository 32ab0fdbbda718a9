// A program that was the first to reach some blocks of the pass. A few of those rare blocks are
// watched while its mutants run. A smaller mutant that still reaches them takes its place, so that
// more and more of the mutations fall on the ops that matter.
#pragma once

#include "oracle/run.h"

enum { RARE_BLOCKS_PER_PROGRAM = 2 };

typedef struct {
    char *text; // from malloc, since there are thousands and most are replaced by shorter ones
    size_t ops;
    bool has_judged_change; // the pass changes it, and the change gets a verdict
    uint64_t rare_blocks[RARE_BLOCKS_PER_PROGRAM];
    size_t rare_block_count; // with none, the program is never replaced
    size_t failed_shrinks;   // in a row
} FrontierProgram;

void frontier_program_set_text(FrontierProgram *program, const char *text);
void frontier_program_watch(FrontierProgram *program, FeatureList new_blocks);
bool frontier_program_may_shrink(const FrontierProgram *program);

// What became of one of the program's mutants.
typedef struct {
    const char *text;
    size_t ops;
    bool has_judged_change, tried_shrinking;
    FeatureList rare_blocks; // that it reached, those of other programs included
} MutantResult;

void frontier_program_review(FrontierProgram *program, MutantResult mutant);
