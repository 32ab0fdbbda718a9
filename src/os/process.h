// Running another program to its end, within limits.
#pragma once

#include "support/error.h"
#include "support/text.h"

typedef struct {
    StringList words;       // the program, looked up on PATH, and its arguments
    StringList environment; // NAME=value, added to the caller's
    const char *input;      // for standard input, or NULL
    size_t input_length;
    double timeout_seconds; // of wall time; 0 for none
} Launch;

typedef struct {
    int exit_status; // when `signal` is 0
    int signal;
    bool timed_out;
    Text output, errors;
} Ending;

// False only when the program cannot be started. It writes no core file, its output is bounded, and
// neither it nor its children outlive the call or the caller.
bool process_run(Arena *arena, const Launch *launch, Ending *ending, Error *error);
