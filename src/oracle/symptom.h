// How a miscompile shows. LLVM has long lived with a few sorts of wrong rewrite, in many passes.
// Each of those has a signature of its own, so that it does not hide the others.
#pragma once

#include "interp/interp.h"

// From the most serious to the least.
typedef enum {
    SYMPTOM_ORDINARY,
    SYMPTOM_ENDLESS_RUN_ENDS,
    SYMPTOM_POISON_FOR_UNDEF,
    SYMPTOM_ON_POISON_ARGUMENT,
    SYMPTOM_COUNT
} Symptom;

// `actual` is a traced run of LLVM IR that does not refine `expected`.
Symptom symptom_of(const Behaviour *expected, const Behaviour *actual);

// What the signature of such a miscompile starts with.
const char *symptom_signature(Symptom symptom);
// SYMPTOM_ORDINARY for any other signature.
Symptom symptom_in_signature(const char *signature);

// Whether a bug that shows as `core` may well show as `other` too.
bool symptom_stands_for(Symptom core, Symptom other);
