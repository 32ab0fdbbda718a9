// A checked-in list of findings that are known already, and so do not fail a run.
#pragma once

#include "findings/finding.h"

// One id or signature a line. What follows an id, and a line that starts with `#`, is a comment.
bool known_read(Arena *arena, const char *path, StringList *known, Error *error);
bool known_has(StringList known, const char *id, const char *signature);
