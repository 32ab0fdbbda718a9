// A program's control flow, for Graphviz.
#pragma once

#include "ir/ir.h"

const char *dot_write(Arena *arena, const Module *module);
