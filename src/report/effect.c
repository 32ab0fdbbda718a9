#include "report/effect.h"

#include <inttypes.h>

enum { LEAST_SAMPLE = 30 }; // a smaller sample of changes is no ground for a warning

static bool is_near_zero(uint64_t part, uint64_t whole) {
    return whole && share_of(part, whole) < 0.01;
}

const char *percent_text(Arena *arena, uint64_t part, uint64_t whole) {
    double percent = 100 * share_of(part, whole);
    if (part && percent < 1)
        return "<1%";
    if (part < whole && percent > 99)
        return ">99%";
    return string_printf(arena, "%.0f%%", percent);
}

// Figures

bool effect_is_estimated(const Tally *tally) {
    // A program on which the pass crashes has no output to compare.
    return tally->compared + tally->failed < tally->programs;
}

static const char *describe_changes(Arena *arena, const Tally *tally) {
    const char *percent = percent_text(arena, tally->changed, tally->compared);
    if (!effect_is_estimated(tally))
        return string_printf(arena, "The pass changed %" PRIu64 " of %" PRIu64 " %s (%s).",
                             tally->changed, tally->compared,
                             plural(tally->compared, "program", "programs"), percent);
    return string_printf(arena,
                         "The pass changed an estimated %s of the programs: %" PRIu64
                         " in a sample of %" PRIu64 ".",
                         percent, tally->changed, tally->compared);
}

static const char *describe_kinds_of_change(Arena *arena, const Tally *tally) {
    uint64_t sample = tally->sampled_generic + tally->sampled_own;
    uint64_t estimated = tally->estimated_generic + tally->estimated_own;
    if (sample == tally->changed)
        return string_printf(arena,
                             "Of those, %" PRIu64 " (%s) changed only by generic folding and "
                             "dead-code removal.",
                             tally->sampled_generic,
                             percent_text(arena, tally->sampled_generic, sample));
    return string_printf(arena,
                         "Of those, an estimated %s changed only by generic folding and dead-code "
                         "removal, going by a sample of %" PRIu64 ".",
                         percent_text(arena, tally->estimated_generic, estimated), sample);
}

static const char *describe_verdicts(Arena *arena, const Tally *tally) {
    Text text = {.arena = arena};
    text_printf(&text, "Of the %" PRIu64 " changed, %" PRIu64 " (%s) got a verdict", tally->changed,
                tally->changed_judged, percent_text(arena, tally->changed_judged, tally->changed));
    if (tally->changed_partly_judged)
        text_printf(&text, ", %" PRIu64 " of them on only some of their runs",
                    tally->changed_partly_judged);
    text_add_char(&text, '.');
    return text_string(&text);
}

StringList effect_figures(Arena *arena, const Tally *tally) {
    StringList lines = {0};
    if (tally->compared)
        vec_push(arena, &lines, describe_changes(arena, tally));
    else if (tally->programs > tally->failed)
        vec_push(arena, &lines, "It is not known how many programs the pass changed.");
    if (tally->sampled_generic)
        vec_push(arena, &lines, describe_kinds_of_change(arena, tally));
    if (tally->changed)
        vec_push(arena, &lines, describe_verdicts(arena, tally));
    return lines;
}

ReasonTables effect_reasons(Arena *arena, const Tally *tally, size_t rows) {
    const ReasonTable all[] = {
        {"Top reasons for declines", name_counts_top(arena, &tally->decline_reasons, rows)},
        {"Top reasons for rejections", name_counts_top(arena, &tally->rejection_reasons, rows)},
        {"Top reasons for missing verdicts",
         name_counts_top(arena, &tally->no_verdict_reasons, rows)},
        {"Failures that could not be confirmed",
         name_counts_top(arena, &tally->unconfirmed, MAX_NAMES)},
    };
    ReasonTables tables = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].reasons.count)
            vec_push(arena, &tables, all[i]);
    return tables;
}

// Warnings. Each function gives NULL when its warning does not apply.

#define ADVICE_ON_SEEDS                                                                            \
    "Give a folder of the pass's own tests as seeds, and put the passes that it relies on before " \
    "it in -pass."

static const char *top_reason(Arena *arena, const NameCounts *reasons) {
    NameCountList top = name_counts_top(arena, reasons, 1);
    return top.count ? top.items[0].name : "no reason was recorded";
}

const char *effect_refusal_warning(Arena *arena, const Tally *tally) {
    if (tally->rejected + tally->declined <= 9 * tally->programs)
        return NULL;
    bool declines = tally->declined > tally->rejected;
    return string_printf(
        arena,
        "the %s %s of the programs, most often with: %s\n"
        "Give a folder of tests that the pass accepts as seeds, put the passes that it relies on "
        "before it in -pass, or narrow the ops with -profile.",
        declines ? "pass declines" : "tool rejects", tally->programs ? "nearly all" : "all",
        top_reason(arena, declines ? &tally->decline_reasons : &tally->rejection_reasons));
}

static const char *warn_of_idle_pass(Arena *arena, const Tally *tally) {
    if (is_near_zero(tally->changed, tally->compared))
        return string_printf(
            arena,
            "the pass changed %s of the programs, so its rewrites were %s tested. "
            "The programs probably lack the ops that it works on.\n" ADVICE_ON_SEEDS,
            tally->changed ? "hardly any" : "none", tally->changed ? "hardly" : "not");
    uint64_t sample = tally->sampled_generic + tally->sampled_own;
    if (sample >= LEAST_SAMPLE && is_near_zero(tally->sampled_own, sample))
        return "the pass did hardly more than the folding and dead-code removal that most passes "
               "bring along. Unless that is its job, its own rewrites were hardly "
               "tested.\n" ADVICE_ON_SEEDS;
    return NULL;
}

static const char *warn_of_missing_verdicts(Arena *arena, const Tally *tally) {
    uint64_t judged = tally->changed ? tally->changed_judged : tally->interpreted;
    uint64_t whole = tally->changed ? tally->changed : tally->programs - tally->failed;
    bool is_idle = tally->compared && !tally->changed; // which has a warning of its own
    if (is_idle || !is_near_zero(judged, whole))
        return NULL;
    return string_printf(
        arena,
        "%s of the %sprograms got a verdict, so only crashes, hangs and invalid output could be "
        "found, and a miscompile would go unseen. The most common reason: %s\n"
        "If an op or a type is the reason, name passes that lower it with -lower, or give seeds "
        "without it.",
        judged ? "hardly any" : "none", tally->changed ? "changed " : "",
        top_reason(arena, &tally->no_verdict_reasons));
}

static const char *warn_of_unconfirmed(Arena *arena, const Tally *tally) {
    if (!tally->unconfirmed.count)
        return NULL;
    return string_printf(arena,
                         "some failures could not be confirmed in a fresh process, most often: "
                         "%s\n" ADVICE_ON_UNCONFIRMED,
                         top_reason(arena, &tally->unconfirmed));
}

static const char *warn_of_dropped_mutants(Arena *arena, const Tally *tally) {
    if (tally->too_long <= tally_answered(tally))
        return NULL;
    return string_printf(
        arena,
        "%s of the mutants were longer than -max_len, and did not run.\n"
        "Raise -max_len, or leave it out.",
        percent_text(arena, tally->too_long, tally->too_long + tally_answered(tally)));
}

static const char *warn_of_programs_not_run(Arena *arena, const Tally *tally) {
    if (10 * tally->not_run <= tally_answered(tally))
        return NULL;
    return string_printf(arena,
                         "%" PRIu64 " programs did not run, because the tool could not start or "
                         "was killed from outside.\nCheck that the machine has memory to spare.",
                         tally->not_run);
}

static const char *warn_of_worker_deaths(Arena *arena, const Tally *tally) {
    if (!tally->worker_deaths)
        return NULL;
    return string_printf(arena,
                         "%" PRIu64 " %s died, and the programs in hand were not judged.\n"
                         "If nothing outside irfuzz was the cause, this is a bug in irfuzz.",
                         tally->worker_deaths, plural(tally->worker_deaths, "worker", "workers"));
}

static const char *(*const checks[])(Arena *, const Tally *) = {
    effect_refusal_warning, warn_of_idle_pass,       warn_of_missing_verdicts,
    warn_of_unconfirmed,    warn_of_dropped_mutants, warn_of_programs_not_run,
    warn_of_worker_deaths,
};

enum { CHECKS_ON_PASS = 3 }; // the first ones

static StringList warnings_from(Arena *arena, const Tally *tally, size_t first_check) {
    StringList warnings = {0};
    for (size_t i = first_check; i < COUNT_OF(checks); i++) {
        const char *warning = checks[i](arena, tally);
        if (warning)
            vec_push(arena, &warnings, warning);
    }
    return warnings;
}

StringList effect_warnings(Arena *arena, const Tally *tally) {
    return warnings_from(arena, tally, 0);
}

StringList effect_run_warnings(Arena *arena, const Tally *tally) {
    return warnings_from(arena, tally, CHECKS_ON_PASS);
}
