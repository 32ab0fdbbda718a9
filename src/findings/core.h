// One slip in a pass can fail in many places, depending on what surrounds its trigger. The extra
// ops that decide the place show themselves: without them the program still fails, but elsewhere.
#pragma once

#include "findings/triage.h"

// The failure, with another signature, of a program one step smaller than the finding's reduced
// one. It is not yet reduced. NULL when there is none.
Finding *core_of(Subject *subject, Arena *arena, const Finding *finding, Progress *progress);

// A smashed stack shows where a crash is, but not the caller. Whether one signature is the other
// without its caller.
bool differ_by_lost_caller(const char *a, const char *b);
