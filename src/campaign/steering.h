// Steers away from programs that only waste time: those that the pass declines, or that hit a bug
// which is already known. For each such obstacle it keeps what all the programs that met it have in
// common, and how often a program with all of that does meet it.
#pragma once

#include "mutators/mutator.h"

// A program's shapes, then its kinds of op.
enum { TRAIT_COUNT = SHAPE_COUNT + OP_KIND_COUNT };

typedef struct {
    uint64_t words[(TRAIT_COUNT + 63) / 64];
} Traits;

Traits traits_of(const Module *program, ShapeSet shapes);

typedef struct Steering Steering;

Steering *steering_new(Arena *arena);

// `obstacle` names what the program ran into, or is NULL. `cost` is the time that this took, in
// ordinary programs.
void steering_record(Steering *steering, const Traits *traits, const char *obstacle, double cost);

// True when the program had better not be run. The vocabulary then loses the likely cause, for the
// caller's next attempt.
bool steering_vetoes(const Steering *steering, const Traits *traits, Rng *rng,
                     Vocabulary *vocabulary);

// The obstacle that most programs have met, or NULL.
const char *steering_worst_obstacle(const Steering *steering);
