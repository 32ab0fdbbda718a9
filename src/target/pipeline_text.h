// Pipelines in a tool's own syntax: `func.func(cse,canonicalize{top-down=false})`, `sroa<x;y>,gvn`.
#pragma once

#include "support/vec.h"

// The passes in order, without options and anchors.
StringList pipeline_pass_names(Arena *arena, const char *pipeline);
// Each pipeline that has one pass or one option less. None is empty.
StringList pipeline_smaller(Arena *arena, const char *pipeline);
