#include "campaign/frontier_program.h"

#include <stdlib.h>

enum { SMALL_OPS = 8, MAX_FAILED_SHRINKS = 16 };

void frontier_program_set_text(FrontierProgram *program, const char *text) {
    free(program->text);
    program->text = strdup(text);
    if (!program->text)
        abort();
}

// The first new block is mostly where a rewrite starts to match, and the last where it has fired.
void frontier_program_watch(FrontierProgram *program, FeatureList new_blocks) {
    if (new_blocks.count > 0)
        program->rare_blocks[program->rare_block_count++] = new_blocks.items[0];
    if (new_blocks.count > 1)
        program->rare_blocks[program->rare_block_count++] = vec_last(&new_blocks);
}

bool frontier_program_may_shrink(const FrontierProgram *program) {
    return program->rare_block_count && program->ops > SMALL_OPS &&
           program->failed_shrinks < MAX_FAILED_SHRINKS;
}

static bool has_block(FeatureList blocks, uint64_t sought) {
    FOR_EACH (uint64_t, block, blocks)
        if (block == sought)
            return true;
    return false;
}

static bool has_rare_blocks_of(const FrontierProgram *program, MutantResult mutant) {
    for (size_t i = 0; i < program->rare_block_count; i++)
        if (!has_block(mutant.rare_blocks, program->rare_blocks[i]))
            return false;
    return true;
}

// A judged change counts for more than size, since without one a miscompile cannot show.
static bool is_better(const FrontierProgram *program, MutantResult mutant) {
    return mutant.has_judged_change != program->has_judged_change ? mutant.has_judged_change
                                                                  : mutant.ops <= program->ops;
}

void frontier_program_review(FrontierProgram *program, MutantResult mutant) {
    bool takes_over = program->rare_block_count && has_rare_blocks_of(program, mutant) &&
                      is_better(program, mutant);
    if (!takes_over) {
        program->failed_shrinks += mutant.tried_shrinking;
        return;
    }
    if (mutant.tried_shrinking || mutant.ops > program->ops)
        program->failed_shrinks = 0;
    frontier_program_set_text(program, mutant.text);
    program->ops = mutant.ops;
    program->has_judged_change = mutant.has_judged_change;
}
