// Why something failed, in words for the user: the cause and, where there is one, the fix.
#pragma once

#include "support/arena.h"

#include <stdbool.h>

typedef struct {
    unsigned line, column; // in the text concerned, from 1; 0 when there is no such place
    char message[2048];
} Error;

// Both return false, so that `return fail(...)` ends a function.
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool fail_at(Error *error, unsigned line, unsigned column, const char *format, ...) PRINTF_LIKE(4);

// Puts `file:line:column: `, or `file: `, before the message. Returns false.
bool fail_in_file(Error *error, const char *file);
