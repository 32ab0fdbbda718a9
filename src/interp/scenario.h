// The made-up world of one run: a function's arguments, and what external functions return. It
// depends on the scenario's number and the pass's input alone, so the output meets the same world.
#pragma once

#include "ir/number.h"
#include "ir/query.h"

// Scenarios below the first number are ordinary: they have small numbers, which keep indices within
// bounds and loops short. The rest are extreme: they have the edges of each type, and the program's
// constants and their neighbours.
enum { FIRST_EXTREME_SCENARIO = 64, SCENARIO_COUNT = 256 };

typedef struct Behaviour Behaviour;

typedef struct Scenario {
    size_t number;
    const Wide *arguments; // for each parameter: a scalar's value, or the seed of its contents
    size_t fuel;           // about one unit for each op
    bool is_traced;        // see Behaviour
    const Op *function;    // of the input, whose parameters those are; NULL for the one that is run
    size_t final_call;     // the external call, counted from 1, that does not return; 0 for none
    const Behaviour *expected; // for an output: external functions write where they wrote there
} Scenario;

// All the scenarios of one function.
typedef struct Scenarios Scenarios;

Scenarios *scenarios_new(Arena *arena, const Op *function);
// How many ordinary ones it takes to steer the function's branches both ways, at most `limit`.
size_t scenarios_to_steer(const Scenarios *scenarios, size_t limit);
// Whether it uses an argument that is more than a flag.
bool scenarios_have_extremes(const Scenarios *scenarios);
// Parameters with no use do not count, so dropping one changes no other argument.
Scenario scenario_make(Scenarios *scenarios, size_t number, size_t fuel);

static inline bool scenario_is_extreme(const Scenario *scenario) {
    return scenario->number >= FIRST_EXTREME_SCENARIO;
}

// The size of a dynamic dimension in an ordinary scenario. Every ordinary index is below it.
enum { ORDINARY_EXTENT = 4 };

// Neighbouring choices differ. A type that is no scalar gets a seed.
Wide ordinary_number(const Type *type, uint64_t choice);
Wide edge_number(const Type *type, uint64_t choice);
uint64_t scramble(uint64_t a, uint64_t b);
