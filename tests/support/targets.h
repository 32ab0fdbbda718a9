// Short ways for the tests to open a target and to feed it.
#pragma once

#include "target/target.h"
#include "tests/support/testing.h"

// Fills in the helper folder, a short time limit and the notices, and asks for coverage.
Target *try_target(TargetOptions options, Error *error);
// Fails the test when it cannot be opened.
Target *open_target(TargetOptions options);
// All notices since a target was last opened.
const char *target_notices(void);

Run *screen_texts(Target *target, Arena *arena, StringList texts);
// The text of a file in bench/known-bugs.
const char *tool_bug(Arena *arena, const char *name);
