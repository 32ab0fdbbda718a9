// What a reduced program still has, and so what its failure is taken to need: its constructs, some
// rare shapes and kinds of op, and the ops that its signature names. A failure on a program that
// lacks part of a finding's trigger probably has another cause.
#pragma once

#include "findings/constructs.h"

enum { MAX_TRIGGER_PARTS = 32, TRIGGER_BITS = MAX_TRIGGER_PARTS + OP_KIND_COUNT };

// A set with no pointers, so that it can lie in shared memory.
typedef struct {
    uint64_t words[(TRIGGER_BITS + 63) / 64];
} Trigger;

// For a reduced program. A crash has no trigger, since its stack tells the cause.
Trigger trigger_of(Arena *arena, const Verdict *verdict, const Module *program);
// All that a trigger could find in a program that is not reduced.
Trigger triggers_in(Arena *arena, const Verdict *verdict, const Module *program);

bool trigger_includes(Trigger whole, Trigger part);
// Whether either includes the other. If not, they probably belong to two causes.
bool triggers_are_nested(Trigger a, Trigger b);
Constructs trigger_constructs(Trigger trigger);
bool trigger_has_ops(Trigger trigger);

// The names are those of finding.json. One that is unknown is passed over.
StringList trigger_names(Arena *arena, Trigger trigger);
Trigger trigger_named(StringList names);
