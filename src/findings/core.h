// One slip in a pass can fail in many places, depending on what surrounds its trigger. The extra
// ops that decide the place show themselves: without them the program still fails, but elsewhere.
#pragma once

#include "findings/triage.h"

// The failure, with another signature, of a program one step smaller than the finding's reduced
// one. It is not yet reduced. NULL when there is none.
Finding *core_of(Subject *subject, Arena *arena, const Finding *finding, Progress *progress);

// Whether the signatures alone suggest that `finding` is a variant of `earlier`.
bool seems_variant(const Finding *finding, const Finding *earlier);
