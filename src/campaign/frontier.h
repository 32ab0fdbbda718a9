// The programs that reached new code. The longer one took to find, the less is known of the code
// around it, and so the more of the mutations it gets.
#pragma once

#include "campaign/frontier_program.h"
#include "support/rng.h"

typedef struct Frontier Frontier;

typedef struct {
    size_t effort; // the mutants that had been tried when it was found
    size_t new_coverage, ops;
    bool lacks_verdict; // as most of its mutants will, so that they can show no miscompile
} Discovery;

Frontier *frontier_new(Arena *arena);
void frontier_close(Frontier *frontier);
// Copies the text. NULL when the program is not worth picking.
FrontierProgram *frontier_add(Frontier *frontier, const char *text, Discovery discovery);
// May give NULL, and does so more often the more the programs have been picked.
FrontierProgram *frontier_pick(Frontier *frontier, Rng *rng);
