// report.md: a finding, ready to paste into a tracker.
#pragma once

#include "findings/finding.h"

const char *markdown_report(Arena *arena, const Finding *finding);
