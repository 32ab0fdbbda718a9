// The ops of a user's dialects, as their own tests show them in use.
#pragma once

#include "mutators/mutator.h"

Lexicon *lexicon_new(Arena *arena);
// Copies what it needs. The seed must have been read as `self_contained`.
void lexicon_learn(Lexicon *lexicon, const Module *seed);
// How many differently named ops it has learned.
size_t lexicon_size(const Lexicon *lexicon);
