#include "campaign/status.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

StatusLine status_new(const Stats *stats) {
    return (StatusLine){.is_terminal = isatty(STDERR_FILENO),
                        .measured_programs = stats->tally.programs};
}

void status_clear(StatusLine *status) {
    if (status->is_drawn)
        fputs("\r\033[K", stderr);
    status->is_drawn = false;
}

void status_show(StatusLine *status, const Stats *stats, double run_seconds) {
    double pause = status->is_terminal ? 0 : fmin(60, fmax(2, run_seconds / 3));
    if (run_seconds < status->shown_at + pause)
        return;
    status->shown_at = run_seconds;
    if (run_seconds >= status->measured_at + 1) {
        status->rate = (double)(stats->tally.programs - status->measured_programs) /
                       (run_seconds - status->measured_at);
        status->measured_at = run_seconds;
        status->measured_programs = stats->tally.programs;
    }
    char line[200];
    snprintf(line, sizeof line,
             "%d:%02d  %" PRIu64 " programs (%.0f/s)  coverage %" PRIu64 "  corpus %" PRIu64
             "  findings %" PRIu64,
             (int)run_seconds / 60, (int)run_seconds % 60, stats->tally.programs, status->rate,
             stats->coverage, stats->corpus, stats->findings);
    if (!status->is_terminal) {
        fprintf(stderr, "%s\n", line);
        return;
    }
    // A line that wraps cannot be redrawn.
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : (int)sizeof line, line);
    status->is_drawn = true;
}
