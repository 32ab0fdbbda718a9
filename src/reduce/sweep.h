// Goes once through a list of chances, in chunks. A chunk doubles while it succeeds; one that fails
// is halved until the chance that must be left alone is found. So a few essential chances among
// many cost a few tests each, and a sweep that gains nothing costs one test a chance.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Start with `count` and `chunk`.
typedef struct {
    size_t count;    // of the chances in the best program
    size_t position; // those before it were found essential
    size_t chunk;    // how many to take next
    size_t suspects; // what is left of the last chunk that failed
    size_t streak;   // how many were taken since the last essential one
} Sweep;

// False at the end. Otherwise the next test takes `chunk` chances from `position` on.
bool sweep_goes_on(Sweep *sweep);
void sweep_on_success(Sweep *sweep, size_t new_count);
void sweep_on_failure(Sweep *sweep);
