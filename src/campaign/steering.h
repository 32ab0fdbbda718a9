// Steers away from programs that only waste time: those that the pass declines, or that hit a bug
// which is already known. For each such obstacle it keeps what all the programs that met it have in
// common, and how often a program with all of that does meet it. For each trait it keeps how often
// a program with that trait meets any obstacle.
#pragma once

#include "mutators/mutator.h"
#include "support/bitset.h"

// A bit for each shape, then for each known op, then for each unknown op's name in the order in
// which steering met them. Bits past the end of a set are clear.
typedef Bitset Traits;

typedef struct Steering Steering;

Steering *steering_new(Arena *arena);
Traits steering_traits(Steering *steering, Arena *arena, const Module *program, ShapeSet shapes);

// `obstacle` names what the program ran into, or is NULL. `cost` is the time that this took, in
// ordinary programs.
void steering_record(Steering *steering, Traits traits, const char *obstacle, double cost);

// True when the program had better not be run. The vocabulary then loses the likely cause, for the
// caller's next attempt.
bool steering_vetoes(const Steering *steering, Traits traits, Rng *rng, Vocabulary *vocabulary);
