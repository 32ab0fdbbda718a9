#include "findings/reduction.h"

#include "findings/lookahead.h"
#include "profile/pipeline_text.h"
#include "reduce/reduce.h"

// After so many candidates for a crash have timed out, one gets these seconds to crash after all.
enum { SUSPICIOUS_TIMEOUTS = 3, SLOW_CRASH_SECONDS = 2 };

typedef struct {
    Subject *subject;
    ReductionMonitor *monitor;
    Arena *scratch;
    const Finding *sought;
    const char *pipeline;
    RunManner manner;
    // What held for the program at the start must hold for every candidate.
    const char *wrong_pass; // its name, or NULL
    bool must_read_back;    // the tool has to accept its own print of the program
    bool avoids_known_causes;
    bool crashes_slowly; // a quick run times out before the crash comes
    size_t timeouts;
    bool has_met_slow_crash; // in a candidate, which stops the search
    bool was_stopped;
    Lookahead lookahead;
} Search;

// The caller frees `scratch`.
static Search search_for(Subject *subject, Arena *arena, const Finding *sought,
                         ReductionMonitor *monitor, RunManner manner) {
    return (Search){subject,
                    monitor,
                    arena_new(),
                    sought,
                    sought->pipeline,
                    manner,
                    .lookahead = lookahead_new(subject, arena)};
}

static const char *name_of_wrong_pass(Arena *arena, const Judgement *judgement) {
    return judgement->wrong_pass ? pipeline_pass_names(arena, judgement->wrong_pass).items[0]
                                 : NULL;
}

static bool fails_as_sought(const Search *search, const Judgement *judgement) {
    const Finding *sought = search->sought;
    const char *wrong_pass = name_of_wrong_pass(search->scratch, judgement);
    bool fits = signature_fits(&judgement->verdict, sought->kind, sought->signature) ||
                (search->crashes_slowly && judgement->verdict.kind == FAILURE_HANG);
    return fits && judgement->run.fails_without_pass == sought->fails_without_pass &&
           (!search->wrong_pass || (wrong_pass && string_equal(wrong_pass, search->wrong_pass)));
}

// False when the search is to end.
static bool judge_candidate(Search *search, const Module *program, const char *pipeline,
                            Judgement *judgement) {
    search->was_stopped |= search->monitor->should_stop(search->monitor->context);
    if (search->was_stopped)
        return false;
    arena_reset(search->scratch);
    search->monitor->tests++;
    *judgement =
        search->manner == RUN_QUICKLY
            ? lookahead_judge(&search->lookahead, search->scratch, program, pipeline)
            : subject_judge(search->subject, search->scratch, program, pipeline, search->manner);
    return true;
}

// How long a crash takes may depend on what is in the heap, and so vary from candidate to
// candidate.
static bool crashes_given_time(const Search *search, const Module *candidate) {
    Target *target = search->subject->target;
    double deadline = target_shorten_deadline(target, SLOW_CRASH_SECONDS);
    Judgement judgement =
        subject_judge(search->subject, search->scratch, candidate, search->pipeline, RUN_AFRESH);
    target_set_deadline(target, deadline);
    return fails_as_sought(search, &judgement);
}

static bool times_out_too_often(Search *search, const Judgement *judgement) {
    return search->sought->kind == FAILURE_CRASH && judgement->verdict.kind == FAILURE_HANG &&
           search->manner == RUN_QUICKLY && !search->crashes_slowly &&
           ++search->timeouts == SUSPICIOUS_TIMEOUTS;
}

static TestResult try_program(const Module *candidate, void *context) {
    Search *search = context;
    Judgement judgement;
    if (!judge_candidate(search, candidate, search->pipeline, &judgement))
        return TEST_STOP;
    search->was_stopped = judgement.run.outcome == OUTCOME_NOT_RUN;
    if (search->was_stopped)
        return TEST_STOP;
    if (times_out_too_often(search, &judgement) && crashes_given_time(search, candidate)) {
        search->has_met_slow_crash = search->was_stopped = true;
        return TEST_STOP;
    }
    if (!fails_as_sought(search, &judgement) ||
        (search->avoids_known_causes &&
         search->monitor->is_known_cause(candidate, &judgement.verdict, search->monitor->context)))
        return TEST_PASSES;
    return !search->must_read_back ||
                   target_reads_back(search->subject->target, search->scratch, candidate)
               ? TEST_FAILS
               : TEST_PASSES;
}

// False when the program does not fail as sought in this manner of running. A hang is too slow to
// try afresh just for that.
static bool start_search(Search *search, Arena *arena, const Module *program) {
    Judgement judgement;
    if ((search->manner == RUN_AFRESH && !failure_is_silent(search->sought->kind)) ||
        !judge_candidate(search, program, search->pipeline, &judgement))
        return true;
    search->wrong_pass = name_of_wrong_pass(arena, &judgement);
    search->crashes_slowly =
        search->sought->kind == FAILURE_CRASH && judgement.verdict.kind == FAILURE_HANG;
    return fails_as_sought(search, &judgement);
}

static void report_improvement(const Module *best, size_t tests UNUSED, void *context) {
    const Search *search = context;
    const ReductionMonitor *monitor = search->monitor;
    // Until it has run afresh, a program that times out may not crash at all.
    if (monitor->improved && !search->crashes_slowly)
        monitor->improved(best, monitor->tests, monitor->context);
}

// True when the pipeline got smaller.
static bool shrink_pipeline(Search *search, Arena *arena, const Module *program) {
    const char *original = search->pipeline;
    StringList smaller = pipeline_smaller(arena, original);
    for (size_t i = 0; i < smaller.count;) {
        const char *candidate = smaller.items[i++];
        Judgement judgement;
        if (judge_candidate(search, program, candidate, &judgement) &&
            fails_as_sought(search, &judgement)) {
            search->pipeline = candidate;
            smaller = pipeline_smaller(arena, candidate);
            i = 0;
        }
    }
    return search->pipeline != original;
}

static void expect_candidates(ProgramList candidates, void *context) {
    Search *search = context;
    lookahead_expect(&search->lookahead, candidates, search->pipeline);
}

// A pass may work otherwise on a nested module, and a crash may need the heap of a lone run.
static bool fails_in_a_batch(Search *search, const Module *program) {
    Judgement judgement;
    expect_candidates((ProgramList){&program, 1, 0}, search);
    bool fails = search->manner == RUN_QUICKLY &&
                 judge_candidate(search, program, search->pipeline, &judgement) &&
                 fails_as_sought(search, &judgement);
    expect_candidates((ProgramList){0}, search);
    return fails;
}

static const Module *shrink_program(Search *search, Arena *arena, const Module *program) {
    const Subject *subject = search->subject;
    ReduceOptions options = {try_program, report_improvement, search,
                             usable_ops(subject->target, subject->contract.profile),
                             fails_in_a_batch(search, program) ? expect_candidates : NULL};
    program = reduce(arena, program, &options, NULL);
    expect_candidates((ProgramList){0}, search);
    return program;
}

static const Module *shrink_both(Search *search, Arena *arena, const Module *program) {
    // An injected fault belongs to its pipeline as given.
    bool may_shrink_pipeline = !search->subject->options.target.fault;
    if (may_shrink_pipeline)
        shrink_pipeline(search, arena, program);
    do
        program = shrink_program(search, arena, program);
    while (may_shrink_pipeline && shrink_pipeline(search, arena, program));
    return program;
}

bool is_as_well_formed(Target *target, Arena *arena, const Module *part, const Module *whole) {
    return target_reads_back(target, arena, part) || !target_reads_back(target, arena, whole);
}

// A tool's verifier misses some malformed ops, and a failure on those is not the same bug. That is
// rare, so each candidate is checked for it only when a first reduction has ended in one.
static const Module *shrink(Search *search, Arena *arena, const Module *program) {
    const char *pipeline = search->pipeline;
    const Module *small = shrink_both(search, arena, program);
    if (is_as_well_formed(search->subject->target, search->scratch, small, program))
        return small;
    search->must_read_back = true;
    search->pipeline = pipeline;
    return shrink_both(search, arena, program);
}

// A pass that corrupts memory can crash on one run of a program and write invalid IR on the next.
static bool are_alike(FailureKind a, FailureKind b) {
    return a == b || (failure_has_place(a) && failure_has_place(b));
}

// NULL when the result does not fail afresh in the same way.
static Finding *confirm_result(const Search *search, Arena *arena, const Module *program) {
    Finding *reduced = triage_confirm_with(search->subject, arena, program, search->pipeline);
    if (!reduced || !are_alike(reduced->kind, search->sought->kind) ||
        (search->crashes_slowly && !string_equal(reduced->signature, search->sought->signature)))
        return NULL;
    reduced->is_reduced = !search->was_stopped;
    return reduced;
}

// A search that accepts timeouts may slip to a hang, so the last sure program is kept for that
// case.
static Finding *reduce_in_manner(Search *search, Arena *arena, const Module *program) {
    if (!start_search(search, arena, program))
        return NULL;
    program = shrink(search, arena, program);
    Finding *further = NULL;
    if (search->has_met_slow_crash) {
        Search slow = *search;
        slow.crashes_slowly = true;
        slow.was_stopped = false;
        further = confirm_result(&slow, arena, shrink(&slow, arena, program));
    }
    return further ? further : confirm_result(search, arena, program);
}

// Copies what a reduced finding must remember of the original.
static Finding *derive(Finding *reduced, const Finding *original) {
    if (reduced) {
        reduced->input = original->input;
        reduced->ops_before = original->ops_before;
        reduced->first_seen_seconds = original->first_seen_seconds;
    }
    return reduced;
}

static Finding *reduce_from(Subject *subject, Arena *arena, const Finding *finding,
                            ReductionMonitor *monitor, RunManner manner) {
    const Module *program = finding_reduced_program(arena, finding);
    Search search = search_for(subject, arena, finding, monitor, manner);
    Finding *reduced = program ? reduce_in_manner(&search, arena, program) : NULL;
    arena_free(search.scratch);
    return derive(reduced, finding);
}

// Fresh processes are the slow way, for a failure that the fork server does not show as it is.
Finding *triage_reduce(Subject *subject, Arena *arena, const Finding *finding,
                       ReductionMonitor *monitor) {
    Finding *reduced = reduce_from(subject, arena, finding, monitor, RUN_QUICKLY);
    return reduced ? reduced : reduce_from(subject, arena, finding, monitor, RUN_AFRESH);
}

Finding *triage_preview(Subject *subject, Arena *arena, const Module *program,
                        ReductionMonitor *monitor) {
    const Finding *whole = triage_run_quickly(subject, arena, program, subject->pipeline);
    if (!whole)
        return NULL;
    Search search = search_for(subject, arena, whole, monitor, RUN_QUICKLY);
    search.avoids_known_causes = monitor->is_known_cause;
    program = start_search(&search, arena, program) ? shrink(&search, arena, program) : NULL;
    // A large program easily slips to a known cause. If a small one still does, it has that cause.
    if (program && search.avoids_known_causes) {
        search.avoids_known_causes = false;
        program = shrink(&search, arena, program);
    }
    arena_free(search.scratch);
    if (!program || search.was_stopped)
        return NULL;
    Finding *preview = triage_run_quickly(subject, arena, program, search.pipeline);
    if (preview)
        preview->is_reduced = true;
    return derive(preview, whole);
}

Finding *triage_finish_preview(Subject *subject, Arena *arena, const Finding *preview,
                               ReductionMonitor *monitor) {
    return reduce_from(subject, arena, preview, monitor, RUN_QUICKLY);
}

Finding *triage_reduce_first(Subject *subject, Arena *arena, const Module *program,
                             ReductionMonitor *monitor) {
    const Finding *whole = triage_run_quickly(subject, arena, program, subject->pipeline);
    return whole ? reduce_from(subject, arena, whole, monitor, RUN_QUICKLY) : NULL;
}
