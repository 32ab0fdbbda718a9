// The stacks in a dying program's log, with names for their frames.
#pragma once

#include "support/text.h"

typedef struct {
    // Without parameters and template arguments. One with no symbol is `module+0xstart`.
    const char *function;
    const char *module; // empty when the log does not say
    const char *file;   // empty when unknown
    const char *shown;  // for a report
} Frame;

typedef VEC(Frame) Stack; // from the innermost frame

typedef struct {
    Stack died;       // the first stack
    Stack freed;      // where a sanitizer says that the memory was freed
    const char *text; // the log with its stacks named and trimmed, and without boilerplate
} DeathLog;

// Remembers files and addresses, so that a known crash costs little.
typedef struct Symbolizer Symbolizer;

Symbolizer *symbolizer_new(void);
void symbolizer_free(Symbolizer *symbolizer);

// Reads the stacks of the sanitizers, of irfuzz-preload.so and of LLVM's own handler.
DeathLog death_log_read(Symbolizer *symbolizer, Arena *arena, const char *log);
