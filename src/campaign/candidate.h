// A program on its way to the target.
#pragma once

#include "campaign/lead.h"
#include "campaign/steering.h"

typedef enum { FROM_MUTATOR, FROM_SEEDS, FROM_CORPUS } Origin;

typedef struct {
    Mutant mutant;
    const char *text;
    Origin origin;
    bool is_seed;  // of this run, or of an earlier one
    size_t effort; // as in a CorpusEntry
    ShapeSet shapes;
    Traits traits;
    Lead *lead; // of which it is a mutant, or NULL
    bool was_shrunk;
} Candidate;
