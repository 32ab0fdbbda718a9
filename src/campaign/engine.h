// libFuzzer, as a worker's engine.
#pragma once

#include "campaign/worker.h"

// Fuzzes until the worker is done, and ends the process.
_Noreturn void engine_run(const Assignment *assignment, uint64_t seed);
