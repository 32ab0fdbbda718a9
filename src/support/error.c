#include "support/error.h"

#include <stdarg.h>
#include <stdio.h>

// The arguments may include the message being replaced.
static void set(Error *error, unsigned line, unsigned column, const char *format, va_list list) {
    Error fresh = {.line = line, .column = column};
    vsnprintf(fresh.message, sizeof fresh.message, format, list);
    *error = fresh;
}

bool fail(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set(error, 0, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(Error *error, unsigned line, unsigned column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set(error, line, column, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_in_file(Error *error, const char *file) {
    if (!error->line)
        return fail(error, "%s: %s", file, error->message);
    return fail(error, "%s:%u:%u: %s", file, error->line, error->column, error->message);
}
