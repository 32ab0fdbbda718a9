// The ops of a user's dialects, as their own tests show them in use.
#pragma once

#include "mutators/mutator.h"

Lexicon *lexicon_new(Arena *arena);
// Copies what it needs. The seed must have been read as `self_contained`.
void lexicon_learn(Lexicon *lexicon, const Module *seed);
// How many differently named ops it has learned.
size_t lexicon_size(const Lexicon *lexicon);

// Makes the kinds of change that the tool refuses rare.
void lexicon_record(Lexicon *lexicon, const Mutant *mutant, MutantFate fate);
// The dialects of the ops that learned mutations added to the mutant or changed in it, each once.
StringList mutant_changed_dialects(Arena *arena, const Mutant *mutant);
