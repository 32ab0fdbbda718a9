// From one failing program to a finding. reduction.h then makes that small.
#pragma once

#include "findings/finding.h"

// Runs the program afresh. NULL when it does not fail there.
Finding *triage_confirm(Subject *subject, Arena *arena, const Module *program);
// The same for a part of the subject's pipeline, and with more runs to show a flaky crash.
Finding *triage_confirm_with(Subject *subject, Arena *arena, const Module *program,
                             const char *pipeline);
// What one quick run shows, or NULL. That is no finding until it is confirmed.
Finding *triage_run_quickly(Subject *subject, Arena *arena, const Module *program,
                            const char *pipeline);
// For text that the tool fails on before irfuzz can even have it converted.
Finding *triage_unreadable(Subject *subject, Arena *arena, const char *text, const Run *run);
