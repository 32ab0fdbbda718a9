#include "campaign/intake.h"

#include "campaign/filing.h"
#include "campaign/limits.h"
#include "findings/recheck.h"
#include "findings/store.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "profile/pipeline_text.h"
#include "support/hash.h"
#include "support/text.h"

// A reduction can end in a local minimum, so a finding above this size is reduced again from other
// programs that hit it.
enum { TINY_OPS = 5, MAX_EXTRA_REDUCTIONS = 4 };
// So many failures of a group are examined before any is passed over to save time.
enum { ALWAYS_EXAMINED = 8 };

// Shares of a campaign's time.
static const double refuting_share = 0.05, extra_reduction_share = 0.04;
static const double new_trigger_share = 0.1; // for extra reductions that may show another cause

static const double short_run_seconds = 0.5;

// The failures to which screening gives one signature.
typedef struct {
    const char *signature;
    SeenFinding *entry; // NULL until one of them is confirmed
    size_t hits, unconfirmed, refuted;
} FailureGroup;

static bool is_power_of_two(size_t number) {
    return (number & (number - 1)) == 0;
}

static bool exceeds_share(const Intake *intake, double seconds, double share) {
    return !intake->is_of_seed &&
           seconds >= share * (intake->scope ? intake->fuzzed_seconds
                                             : clock_seconds() - intake->board->started);
}

static bool has_enough_findings(const Intake *intake) {
    long limit = intake->options->max_findings;
    return limit && intake->board->seen.finding_count >= (size_t)limit;
}

// New failures

// Some pipelines look wrong on many programs though each pass is right. Quick runs sort those out,
// within a share of the time. Seeds are never passed over.
static bool survives_quick_check(Intake *intake, Arena *arena, FailureGroup *group,
                                 const Module *program) {
    Subject *subject = intake->subject;
    SeenFindings *seen = &intake->board->seen;
    if (pipeline_pass_names(arena, subject->pipeline).count < 2)
        return true;
    if (group->refuted >= ALWAYS_EXAMINED && intake->board->fuzzing_started > 0 &&
        exceeds_share(intake, intake->refuting_seconds, refuting_share)) {
        seen->unchecked++;
        return false;
    }
    double start = clock_seconds();
    Judgement judgement = subject_judge(subject, arena, program, subject->pipeline, RUN_QUICKLY);
    if (!judgement.is_refuted)
        return true;
    intake->refuting_seconds += clock_seconds() - start;
    group->refuted++;
    if (judgement.verdict.was_interpreted)
        seen->refuted++;
    else
        seen->unchecked++;
    return false;
}

// Only after the whole time limit is a hang a finding, and once is enough to wait that long: for
// the reduced program. So the first one only has to outlast a short run.
static Finding *confirm_hang(const Intake *intake, Arena *arena, const Module *program) {
    Subject *subject = intake->subject;
    // Near the campaign's end there may be no time left after a reduction.
    double needed = HANG_REDUCTION_SECONDS + subject->options.target.timeout_seconds;
    if (campaign_is_overdue(intake->options, intake->board, -needed))
        return triage_confirm(subject, arena, program);
    double deadline = target_shorten_deadline(subject->target, short_run_seconds);
    Run run = target_run(subject->target, arena, program, subject->pipeline, RUN_AFRESH);
    target_set_deadline(subject->target, deadline);
    Finding *reduced = NULL;
    if (run.outcome == OUTCOME_NOT_RUN)
        reduced = triage_reduce_first(subject, arena, program,
                                      reduction_time_limit(intake, arena, FAILURE_HANG));
    return reduced ? reduced : triage_confirm(subject, arena, program);
}

// A failure that does not come back afresh is tried again, but ever more rarely.
static void investigate(Intake *intake, Arena *arena, FailureGroup *group, const Module *program,
                        FailureKind kind) {
    size_t attempt = group->unconfirmed + 1;
    bool is_due = attempt <= ALWAYS_EXAMINED || attempt % 64 == 0 || is_power_of_two(attempt);
    double seconds = board_seconds(intake->board);
    Finding *finding = NULL;
    if (is_due)
        finding = kind == FAILURE_HANG && attempt == 1
                      ? confirm_hang(intake, arena, program)
                      : triage_confirm(intake->subject, arena, program);
    if (finding) {
        finding->first_seen_seconds = seconds;
        group->entry = file_finding(intake, arena, finding);
    } else {
        group->unconfirmed++;
        seen_add_unconfirmed(&intake->board->seen, group->signature);
    }
}

// Repeats

// Whether one more program of a finding is worth reducing: for a smaller reproducer, or because it
// may turn out to have another cause.
static bool deserves_extra_reduction(Intake *intake, const FailureGroup *group, FailureKind kind,
                                     bool seems_new) {
    SeenFinding *entry = group->entry;
    size_t hits = ++entry->hits;
    if (campaign_should_stop(intake->options, intake->board, 0) ||
        exceeds_share(intake, intake->extra_reduction_seconds,
                      seems_new ? new_trigger_share : extra_reduction_share))
        return false;
    size_t allowed = kind == FAILURE_HANG ? entry->ops > 2 * TINY_OPS : MAX_EXTRA_REDUCTIONS;
    if (entry->ops > TINY_OPS && entry->extra_reductions < allowed && is_power_of_two(hits)) {
        entry->extra_reductions++;
        return true;
    }
    return seems_new || (!failure_has_place(kind) &&
                         (group->hits <= ALWAYS_EXAMINED || is_power_of_two(group->hits)));
}

// Fresh processes are slow, above all for a hang. They are spent only if quick runs promise a
// smaller program or another finding.
static Finding *reduce_if_promising(const Intake *intake, Arena *arena, const SeenFinding *entry,
                                    const Module *program, ReductionMonitor *monitor) {
    Finding *preview = triage_preview(intake->subject, arena, program, monitor);
    if (!preview)
        return NULL;
    if (preview->kind != FAILURE_CRASH)
        entry = find_filed(intake, arena, preview);
    if (entry && (entry->state == SEEN_VARIANT || preview->ops_after >= entry->ops))
        return NULL;
    return triage_finish_preview(intake->subject, arena, preview, monitor);
}

static void reduce_repeat(Intake *intake, Arena *arena, const FailureGroup *group,
                          const Module *program, ReductionMonitor *monitor) {
    double start = clock_seconds(), seconds = board_seconds(intake->board);
    Finding *again = reduce_if_promising(intake, arena, group->entry, program, monitor);
    intake->extra_reduction_seconds += clock_seconds() - start;
    if (!again)
        return;
    SeenFinding *entry = find_filed(intake, arena, again);
    if (entry && again->ops_after < entry->ops) {
        entry->ops = again->ops_after;
        entry->trigger = again->trigger;
        save_finding(intake, arena, again);
    } else if (!entry && again->is_reduced && again->kind != FAILURE_CRASH &&
               !has_enough_findings(intake)) {
        again->first_seen_seconds = seconds;
        file_finding(intake, arena, again);
    }
}

static void examine_repeat(Intake *intake, Arena *arena, const FailureGroup *group,
                           const Module *program, const Verdict *verdict) {
    FailureKind kind = verdict->kind;
    bool seems_new = kind != FAILURE_CRASH && !has_known_trigger(intake, program, verdict);
    if (deserves_extra_reduction(intake, group, kind, seems_new))
        reduce_repeat(intake, arena, group, program,
                      seems_new ? reduction_to_new_cause(intake, arena, kind)
                                : reduction_time_limit(intake, arena, kind));
}

// A finding that could be the cause: one that needs no construct which the program lacks.
static SeenFinding *find_cause(const Intake *intake, Arena *arena, const Verdict *verdict,
                               Constructs constructs) {
    for (Constructs subset = 0; subset <= constructs; subset++) {
        if (subset & ~constructs)
            continue;
        SeenFinding *entry = seen_find_signature(
            &intake->board->seen, signature_with(arena, verdict, subset), intake->scope);
        if (entry)
            return entry;
    }
    return NULL;
}

static FailureGroup *group_for(Intake *intake, const char *signature) {
    FailureGroup *group = map_get(&intake->groups, hash_string(signature));
    if (!group) {
        group = arena_make(intake->arena, FailureGroup);
        group->signature = string_copy(intake->arena, signature);
        map_put(intake->arena, &intake->groups, hash_string(signature), group);
    }
    return group;
}

SeenFinding *intake_failure(Intake *intake, const Module *program, const Verdict *verdict) {
    Arena *arena = intake->scratch;
    arena_reset(arena);
    Constructs constructs = failure_has_place(verdict->kind) ? 0 : constructs_of(arena, program);
    FailureGroup *group = group_for(intake, signature_with(arena, verdict, constructs));
    group->hits++;
    if (!group->entry || group->entry->state == SEEN_WITHDRAWN)
        group->entry = find_cause(intake, arena, verdict, constructs);
    group->entry = seen_counted_under(group->entry);
    if (group->entry) {
        group->entry->unrecorded_hits++;
        examine_repeat(intake, arena, group, program, verdict);
    } else if (!has_enough_findings(intake) &&
               (!failure_is_silent(verdict->kind) ||
                survives_quick_check(intake, arena, group, program))) {
        investigate(intake, arena, group, program, verdict->kind);
    }
    return group->entry;
}

void intake_finding(Intake *intake, Finding *finding) {
    Arena *arena = arena_new();
    finding->first_seen_seconds = board_seconds(intake->board);
    file_finding(intake, arena, finding);
    arena_free(arena);
}

// What earlier runs and dead workers left

// A quick run has less time and less stack, so it cannot show a hang or a stack overflow.
static Recheck recheck_stored(const Intake *intake, Arena *arena, Finding *finding) {
    Error error;
    if (!store_read_files(arena, intake->options->out, finding, &error))
        return (Recheck){ANSWER_CANNOT_TELL, .why = string_copy(arena, error.message)};
    Recheck quick = recheck_finding(intake->subject, arena, finding, RUN_QUICKLY);
    return quick.answer == ANSWER_FAILS && quick.verdict.kind != FAILURE_HANG &&
                   !string_starts_with(quick.verdict.signature, STACK_OVERFLOW)
               ? quick
               : recheck_finding(intake->subject, arena, finding, RUN_AFRESH);
}

static void resume_finding(Intake *intake, Arena *arena, Finding *finding) {
    SeenFindings *seen = &intake->board->seen;
    Recheck recheck = recheck_stored(intake, arena, finding);
    if (recheck.answer == ANSWER_CANNOT_TELL)
        seen_add_undecided(seen, finding, recheck.why);
    if (recheck.answer != ANSWER_FAILS)
        return;
    // Under another build of the tool the same bug may have another signature.
    if (recheck.verdict.kind == finding->kind) {
        file_finding(intake, arena, finding);
        return;
    }
    seen_add_undecided(seen, finding,
                       string_printf(arena, "it now fails as %s", recheck.verdict.signature));
    if (recheck.program)
        intake_failure(intake, recheck.program, &recheck.verdict);
}

static Intake *choose_only_one(void *context, const Finding *finding UNUSED, Error *error UNUSED) {
    return context;
}

Intakes intake_for_all(Intake *intake) {
    return (Intakes){intake->options, intake->board, choose_only_one, intake};
}

void intake_resume(const Intakes *intakes) {
    Arena *arena = arena_new(), *scratch = arena_new();
    const char *out = intakes->options->out;
    Board *board = intakes->board;
    FindingList findings = {0}, variants = {0};
    Error error;
    if (!store_list(arena, out, &findings, &error) ||
        !store_list_variants(arena, out, NULL, &variants, &error))
        board_fail(board, &error);
    // Variants come last, since their place depends on whether their core still fails.
    FOR_EACH (Finding *, variant, variants)
        vec_push(arena, &findings, variant);
    FOR_EACH (Finding *, finding, findings) {
        if (interrupted() || board->has_failed) {
            seen_add_undecided(&board->seen, finding, "the run ended before it was tried");
        } else if (!seen_find(&board->seen, finding->id)) {
            Intake *intake = intakes->choose(intakes->context, finding, &error);
            if (intake)
                resume_finding(intake, scratch, finding);
            else
                seen_add_undecided(&board->seen, finding, error.message);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    arena_free(arena);
}

static void adopt(const Intakes *intakes, Arena *arena, SeenFinding *entry) {
    const char *out = intakes->options->out;
    SeenFindings *seen = &intakes->board->seen;
    Error error;
    Finding *finding = finding_read(arena, store_folder_of(arena, out, entry->id), &error);
    if (!finding || !store_read_files(arena, out, finding, &error)) {
        // It was not saved yet. The next program that fails in this way starts again.
        seen_conclude(seen, entry, SEEN_WITHDRAWN);
        return;
    }
    const Intake *intake = intakes->choose(intakes->context, finding, &error);
    if (entry->was_abandoned || !intake) {
        // Its triage may be what kills the workers, so it stays as it is.
        seen_conclude(seen, entry, SEEN_SETTLED);
    } else {
        entry->was_abandoned = true;
        finish_filing(intake, arena, entry, finding);
    }
}

void intake_adopt_abandoned(const Intakes *intakes) {
    Arena *arena = arena_new();
    for (SeenFinding *entry; (entry = seen_claim_abandoned(&intakes->board->seen));)
        adopt(intakes, arena, entry);
    arena_free(arena);
}
