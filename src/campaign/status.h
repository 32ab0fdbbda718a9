// What a campaign shows while it runs: one line that is redrawn on a terminal, and plain lines,
// ever further apart, anywhere else.
#pragma once

#include "report/stats.h"

typedef struct {
    bool is_terminal, is_drawn;
    double shown_at;          // in seconds of this run
    double measured_at, rate; // programs a second
    uint64_t measured_programs;
} StatusLine;

StatusLine status_new(const Stats *stats);
void status_show(StatusLine *status, const Stats *stats, double run_seconds);
// Makes way for other output.
void status_clear(StatusLine *status);
