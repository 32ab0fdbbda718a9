// Ctrl-C and polite kills, as a flag to look at between steps.
#pragma once

#include <stdbool.h>

// A process that has not ended `grace_seconds` after the first such signal is killed.
void interrupt_catch(unsigned grace_seconds);
bool interrupted(void);
