// The commands that show a finding to others. Whatever came from a user stays text in each.
#pragma once

#include "findings/finding.h"

// The plainest command that shows the failure, for use in the finding's folder.
const char *reproducer_command(Arena *arena, const Subject *subject, const Finding *finding);
// repro.sh: exits 1 while the bug is there, and 0 once it is fixed.
const char *reproducer_script(Arena *arena, const Subject *subject, const Finding *finding);
// A lit test that passes once the bug is fixed.
const char *reproducer_test(Arena *arena, const Subject *subject, const Finding *finding);
