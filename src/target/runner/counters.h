// Edge coverage of the passes and the analyses, which alone are compiled with counters.
#pragma once

#include "support/vec.h"

#include <stdbool.h>

typedef VEC(uint32_t) NewFeatures;

// Call it before forking, so that all children share what has been seen.
bool counters_set_up(void);
void counters_clear(void);
// What was reached since the counters were cleared, and has not been remembered.
NewFeatures counters_new_features(Arena *arena);
void counters_remember(NewFeatures features);
