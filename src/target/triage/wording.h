// Takes out of messages and names what differs between two inputs that meet the same bug.
#pragma once

#include "support/text.h"

// With numbers, values, symbols and types replaced by `_`; the names of ops too, unless kept.
const char *general_message(Arena *arena, const char *message, bool keep_op_names);
// `ns::Class::method` for a mangled or a demangled name.
const char *plain_function_name(Arena *arena, const char *name);
// Whether the function only reports a failure, or handles the signal.
bool is_dying_function(const char *plain_name);

bool contains_any(const char *text, StringList parts);
bool starts_with_any(const char *text, StringList prefixes);
// From the first occurrence of `part` to the end of its line; NULL when there is none.
const char *line_from(Arena *arena, const char *text, const char *part);
