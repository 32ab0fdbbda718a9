// A campaign's worker processes. None outlives the supervisor.
#pragma once

#include "campaign/worker.h"

#include <sys/types.h>

typedef struct {
    Assignment assignment;
    pid_t workers[MAX_JOBS]; // 0 for one that has ended
    size_t restarts;
    Tally retired; // the work of those that were restarted
} Crew;

void crew_start(Crew *crew);
// Collects the workers that have ended, and restarts any that died. False when none is left.
bool crew_is_working(Crew *crew);
void crew_interrupt(const Crew *crew);
