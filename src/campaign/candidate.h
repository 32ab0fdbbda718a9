// A program on its way to the target.
#pragma once

#include "campaign/frontier_program.h"
#include "campaign/steering.h"

typedef enum { FROM_MUTATOR, FROM_SEEDS, FROM_CORPUS } Origin;
typedef enum { DERIVED_FREELY, DERIVED_BY_VARYING, DERIVED_BY_SHRINKING } Derivation;

typedef struct {
    Mutant mutant;
    const char *text;
    Origin origin;
    bool is_seed;  // of this run, or of an earlier one
    size_t effort; // as in a CorpusEntry
    ShapeSet shapes;
    Traits traits;
    Derivation derivation;
    FrontierProgram *parent; // NULL unless its parent is on the frontier
} Candidate;
