#include "campaign/summary.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "report/effect.h"
#include "report/report.h"

#include <inttypes.h>
#include <stdio.h>

enum { TOLERATED_DEATHS = 2 };

static bool was_asked_to_run_anything(const RunSummary *run) {
    return run->options->runs != 0 || run->seeds->file_count > 0 ||
           (run->sweep && run->sweep->seeds.paths.count);
}

static const char *why_nothing_ran(const RunSummary *run) {
    if (run->sweep && !sweep_has_passes_left(run->sweep))
        return "Every pass was left out; report.html says why.";
    if (run->counts->tally.too_long)
        return "Every mutant was longer than -max_len; raise it.";
    if (run->options->runs == 0 && !run->seeds->programs.count && !run->seeds->unread_count)
        return "There was no usable seed, and -runs=0 allows no mutant.";
    return "The tool gave no answer in time. Raise -max_total_time, or check that the tool does "
           "not wait for something.";
}

void summary_check(const RunSummary *run) {
    const WorkerCounts *counts = run->counts;
    if (run->board->seen.finding_count)
        return;
    Error error;
    if (counts->tally.worker_deaths > TOLERATED_DEATHS)
        fail(&error,
             "workers died %" PRIu64 " times, so this run cannot be trusted. If nothing killed "
             "them, this is a bug in irfuzz; -verbosity=1 shows more",
             counts->tally.worker_deaths);
    else if (!counts->runs && !counts->tally.rejected && !run->seeds->failures.count &&
             was_asked_to_run_anything(run) && !interrupted())
        fail(&error, "no program ran, so nothing was tested. %s", why_nothing_ran(run));
    else
        return;
    board_fail(run->board, &error);
}

static void warn_of_seeds(const RunSummary *run, Arena *arena, StringList *warnings) {
    const Seeds *seeds = run->seeds;
    const char *skipped = seeds_warning(arena, seeds, run->counts->seeds_rejected);
    if (skipped)
        vec_push(arena, warnings, skipped);
    if (run->board->seen.finding_count || run->board->has_failed)
        return;
    if (seeds->unread_count)
        vec_push(arena, warnings,
                 string_printf(arena,
                               "%zu of the %zu seed files were not read to their end.\n"
                               "Give the campaign more time.",
                               seeds->unread_count, seeds->file_count));
    if (run->counts->seeds_run < seeds->programs.count)
        vec_push(arena, warnings,
                 string_printf(arena,
                               "only %zu of the %zu seeds ran.\nGive the campaign more time.",
                               run->counts->seeds_run, seeds->programs.count));
}

StringList summary_warnings(const RunSummary *run, Arena *arena) {
    StringList warnings = {0};
    const char *message = run->board->error.message;
    if (run->sweep)
        warnings = seed_files_warnings(arena, &run->sweep->seeds);
    else
        warn_of_seeds(run, arena, &warnings);
    if (run->board->seen.unchecked)
        vec_push(
            arena, &warnings,
            "some failures of the pipeline were not checked pass by pass.\nFuzz each pass alone.");
    if (run->board->has_failed)
        vec_push(arena, &warnings,
                 string_printf(arena, "the run ended with an error: %.*s",
                               (int)strcspn(message, "\n"), message));
    else if (run->board->seen.finding_count)
        return warnings;
    else if (!run->counts->runs)
        vec_push(arena, &warnings, "no program ran, so nothing was tested.");
    else if (!run->counts->mutants_run && run->options->runs != 0)
        vec_push(arena, &warnings,
                 "no mutant ran, only the seeds and the corpus.\nGive the campaign more time.");
    return warnings;
}

static void print_counts(const RunSummary *run, Arena *arena, const Stats *stats) {
    const Tally *tally = &run->counts->tally;
    double seconds = clock_seconds() - run->board->started;
    printf("\n%" PRIu64 " %s in %.1f s (%.0f/s), of %.0f ops on average; %.0f%% interpreted, "
           "%" PRIu64 " declined, %" PRIu64 " rejected\ncoverage %" PRIu64 ", corpus %" PRIu64
           "\n%s",
           tally->programs, plural(tally->programs, "program", "programs"), seconds,
           (double)tally->programs / seconds, share_of(tally->ops, tally->programs),
           100 * share_of(tally->interpreted, tally->programs), tally->declined, tally->rejected,
           stats->coverage, stats->corpus,
           run->sweep ? report_passes(arena, stats) : report_effect(arena, tally));
    if (run->sweep)
        fputs(seed_files_summary(arena, &run->sweep->seeds), stdout);
}

void summary_print(const RunSummary *run, Arena *arena, const Stats *stats) {
    print_counts(run, arena, stats);
    const SeenFindings *seen = &run->board->seen;
    fputs(seen_notes(arena, seen), stdout);
    StringList warnings = run->sweep ? sweep_warnings(arena, stats->passes, &run->counts->tally)
                                     : effect_warnings(arena, &run->counts->tally);
    if (seen_unconfirmed_count(seen))
        vec_push(
            arena, &warnings,
            "some failures could not be confirmed; they are listed above.\n" ADVICE_ON_UNCONFIRMED);
    StringList others = summary_warnings(run, arena);
    FOR_EACH (const char *, warning, others)
        vec_push(arena, &warnings, warning);
    Results results = {0};
    Error error;
    if (!results_read(arena, run->options->out, &results, &error))
        vec_push(arena, &warnings, error.message);
    if (run->sweep)
        results_rank(arena, &results);
    StringList remarks = {0};
    FOR_EACH (const Finding *, finding, results.rows)
        vec_push(arena, &remarks, seen_remark(arena, seen, finding->id));
    fputs(report_results(arena, run->options->out, warnings, results, remarks), stdout);
}
