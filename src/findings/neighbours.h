// The programs that are one step of the reducer away from a finding's, and that still fail.
#pragma once

#include "findings/reduction.h"

typedef struct {
    const Module *program;
    FailureKind kind;
    const char *signature; // the verdict's
} Neighbour;

typedef struct {
    const Module *program; // the finding's reduced one; NULL when irfuzz cannot read it
    VEC(Neighbour) failing;
} Neighbours;

// Gives fewer when the monitor stops it.
Neighbours neighbours_of(Subject *subject, Arena *arena, const Finding *finding,
                         const ReductionMonitor *monitor);
