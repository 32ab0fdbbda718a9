#include "campaign/intake.h"

#include "findings/core.h"
#include "findings/known.h"
#include "findings/store.h"
#include "findings/triage.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "support/hash.h"
#include "text/mlir.h"

// A reduction can end in a local minimum, so a finding above this size is reduced again from other
// programs that hit it.
enum { TINY_OPS = 5, SECOND_CHANCES = 4 };
enum { REDUCTION_SECONDS = 30, HANG_REDUCTION_SECONDS = 15, GRACE_SECONDS = 10 };

static const double second_look_share = 0.15; // of a campaign's time

// The failures that screening gives one signature.
typedef struct {
    Sighting *sighting; // NULL until one is confirmed
    size_t hits;
} Suspect;

bool campaign_is_over(const CampaignOptions *options, const Board *board, double grace_seconds) {
    return interrupted() || board->has_failed ||
           (options->max_findings && board->settled_count >= (size_t)options->max_findings) ||
           (options->max_total_time && board->fuzzing_started > 0 &&
            clock_seconds() > board->started + (double)options->max_total_time + grace_seconds);
}

typedef struct {
    const Intake *intake;
    double deadline;
} Allowance;

static bool is_spent(void *context) {
    const Allowance *allowance = context;
    return clock_seconds() > allowance->deadline ||
           campaign_is_over(allowance->intake->options, allowance->intake->board, GRACE_SECONDS);
}

static Allowance allowance_for(const Intake *intake, FailureKind kind) {
    double seconds = kind == FAILURE_HANG ? HANG_REDUCTION_SECONDS : REDUCTION_SECONDS;
    return (Allowance){intake, clock_seconds() + seconds};
}

static Finding *reduce_in_time(const Intake *intake, Arena *arena, const Finding *finding) {
    Allowance allowance = allowance_for(intake, finding->kind);
    return triage_reduce(intake->subject, arena, finding,
                         &(Progress){.should_stop = is_spent, .context = &allowance});
}

// A finding that the disk will not take goes to the terminal instead.
static void save(const Intake *intake, Arena *arena, const Finding *finding) {
    Error error;
    if (store_offer(arena, intake->options->out, intake->subject, finding, &error))
        return;
    board_say(intake->board, "could not save %s (%s); this is its program:\n%s", finding->id,
              finding->signature, finding->reduced);
    board_fail(intake->board, &error);
}

static Sighting *claim(const Intake *intake, Arena *arena, const Finding *finding) {
    bool is_known = known_has(intake->options->known, finding->id, finding->signature);
    Sighting *sighting = board_claim(intake->board, finding->id, is_known);
    if (sighting)
        sighting->is_old = path_exists(store_folder_of(arena, intake->options->out, finding->id));
    return sighting;
}

static Sighting *settle(const Intake *intake, Arena *arena, Finding *finding);

static Sighting *find_by_signature(const Intake *intake, Arena *arena, const Finding *finding) {
    FindingList others = {0};
    store_list(arena, intake->options->out, &others, &(Error){0});
    FOR_EACH (Finding *, other, others) {
        Sighting *sighting = board_find(intake->board, other->id);
        if (sighting && sighting->state == SIGHTING_SETTLED && seems_variant(finding, other))
            return sighting;
    }
    return NULL;
}

// The finding of which this one is a variant, or NULL. What the user has seen stays where it is.
static Sighting *settle_core(const Intake *intake, Arena *arena, const Sighting *sighting,
                             const Finding *finding) {
    if (sighting->is_old || sighting->is_known || !finding->is_reduced)
        return NULL;
    Sighting *settled = find_by_signature(intake, arena, finding);
    if (!settled) {
        Allowance allowance = allowance_for(intake, finding->kind);
        Finding *core = core_of(intake->subject, arena, finding,
                                &(Progress){.should_stop = is_spent, .context = &allowance});
        settled = core ? settle(intake, arena, core) : NULL;
    }
    // One that is still in triage might become a variant of this one.
    return settled && settled->state == SIGHTING_SETTLED ? settled : NULL;
}

// Ends the triage of a saved finding. Its hits count towards the result.
static Sighting *conclude(const Intake *intake, Arena *arena, Sighting *sighting,
                          const Finding *finding) {
    sighting->ops = finding->ops_after;
    Sighting *core = settle_core(intake, arena, sighting, finding);
    Error error;
    if (core && !store_make_variant(arena, intake->options->out, finding->id, core->id, &error)) {
        board_fail(intake->board, &error);
        core = NULL;
    }
    board_conclude(intake->board, sighting, core ? SIGHTING_WITHDRAWN : SIGHTING_SETTLED);
    return core ? core : sighting;
}

// For a reduction whose signature is not the one that the finding had.
static Sighting *supersede(const Intake *intake, Arena *arena, Sighting *old,
                           const Finding *reduced) {
    Sighting *sighting = claim(intake, arena, reduced);
    save(intake, arena, reduced);
    if (!intake->board->has_failed)
        store_remove(arena, intake->options->out, old->id);
    board_conclude(intake->board, old, SIGHTING_WITHDRAWN);
    return sighting ? conclude(intake, arena, sighting, reduced)
                    : board_find(intake->board, reduced->id);
}

// Saves the finding as it is, so that nothing can lose it, and then reduced.
static Sighting *settle(const Intake *intake, Arena *arena, Finding *finding) {
    Sighting *sighting = claim(intake, arena, finding);
    if (!sighting)
        return board_find(intake->board, finding->id);
    if (!sighting->is_old)
        save(intake, arena, finding);
    Finding *reduced = finding->is_reduced ? NULL : reduce_in_time(intake, arena, finding);
    if (reduced && !string_equal(reduced->id, finding->id))
        return supersede(intake, arena, sighting, reduced);
    if (reduced)
        save(intake, arena, reduced);
    return conclude(intake, arena, sighting, reduced ? reduced : finding);
}

void intake_finding(Intake *intake, Finding *finding) {
    Arena *arena = arena_new();
    finding->first_seen_seconds = board_seconds(intake->board);
    settle(intake, arena, finding);
    arena_free(arena);
}

static bool is_power_of_two(size_t number) {
    return (number & (number - 1)) == 0;
}

static bool has_enough_findings(const Intake *intake) {
    long limit = intake->options->max_findings;
    return limit && intake->board->finding_count >= (size_t)limit;
}

// A failure that does not come back afresh is tried again, but ever more rarely.
static void investigate(Intake *intake, Arena *arena, Suspect *suspect, const Module *program) {
    if (has_enough_findings(intake) ||
        (suspect->hits > 8 && suspect->hits % 64 && !is_power_of_two(suspect->hits)))
        return;
    double seen = board_seconds(intake->board);
    Finding *finding = triage_confirm(intake->subject, arena, program);
    if (!finding)
        return;
    finding->first_seen_seconds = seen;
    suspect->sighting = settle(intake, arena, finding);
}

// Whether one more program of a known finding is worth reducing: for a smaller reproducer, or
// because a silent failure or a hang may turn out to have another cause.
static bool deserves_second_look(Intake *intake, const Suspect *suspect, FailureKind kind) {
    Sighting *sighting = suspect->sighting;
    size_t hits = ++sighting->hits;
    double elapsed = clock_seconds() - intake->board->started;
    if (campaign_is_over(intake->options, intake->board, 0) ||
        intake->second_look_seconds >= second_look_share * elapsed)
        return false;
    size_t chances = kind == FAILURE_HANG ? sighting->ops > 2 * TINY_OPS : SECOND_CHANCES;
    if (sighting->ops > TINY_OPS && sighting->second_chances < chances && is_power_of_two(hits)) {
        sighting->second_chances++;
        return true;
    }
    return !failure_has_place(kind) && (suspect->hits <= 8 || is_power_of_two(suspect->hits));
}

static Sighting *standing_sighting(const Intake *intake, const char *id) {
    Sighting *sighting = board_find(intake->board, id);
    return sighting && sighting->state != SIGHTING_WITHDRAWN ? sighting : NULL;
}

// Proof is the dear part, above all for a hang, so it waits until a preview shows something to
// gain.
static Finding *reduce_if_promising(const Intake *intake, Arena *arena, const Sighting *sighting,
                                    const Module *program, FailureKind kind) {
    Allowance allowance = allowance_for(intake, kind);
    Finding *preview = triage_preview(intake->subject, arena, program,
                                      &(Progress){.should_stop = is_spent, .context = &allowance});
    if (!preview)
        return NULL;
    if (!failure_has_place(preview->kind))
        sighting = standing_sighting(intake, preview->id);
    bool is_promising = !sighting || preview->ops_after < sighting->ops;
    return is_promising ? reduce_in_time(intake, arena, preview) : NULL;
}

static void take_second_look(Intake *intake, Arena *arena, const Suspect *suspect,
                             const Module *program, FailureKind kind) {
    double start = clock_seconds(), seen = board_seconds(intake->board);
    Finding *again = reduce_if_promising(intake, arena, suspect->sighting, program, kind);
    intake->second_look_seconds += clock_seconds() - start;
    Sighting *sighting = again ? standing_sighting(intake, again->id) : NULL;
    if (sighting) {
        if (again->ops_after < sighting->ops) {
            sighting->ops = again->ops_after;
            save(intake, arena, again);
        }
    } else if (again && again->is_reduced && !failure_has_place(again->kind) &&
               !has_enough_findings(intake)) {
        again->first_seen_seconds = seen;
        settle(intake, arena, again);
    }
}

// A finding that could be the cause: one that needs no construct which the program lacks.
static Sighting *find_cause(const Intake *intake, Arena *arena, const Verdict *verdict,
                            Constructs constructs) {
    for (Constructs subset = 0; subset <= constructs; subset++) {
        const char *id = finding_id(arena, verdict->kind, signature_with(arena, verdict, subset));
        Sighting *sighting = subset & ~constructs ? NULL : standing_sighting(intake, id);
        if (sighting)
            return sighting;
    }
    return NULL;
}

static Suspect *suspect_for(Intake *intake, const char *signature) {
    Suspect *suspect = map_get(&intake->suspects, hash_string(signature));
    if (!suspect) {
        suspect = arena_make(intake->arena, Suspect);
        map_put(intake->arena, &intake->suspects, hash_string(signature), suspect);
    }
    return suspect;
}

bool intake_failure(Intake *intake, const Module *program, const Verdict *verdict) {
    Arena *arena = intake->scratch;
    arena_reset(arena);
    Constructs constructs = failure_has_place(verdict->kind) ? 0 : constructs_of(arena, program);
    Suspect *suspect = suspect_for(intake, signature_with(arena, verdict, constructs));
    suspect->hits++;
    if (!suspect->sighting || suspect->sighting->state == SIGHTING_WITHDRAWN)
        suspect->sighting = find_cause(intake, arena, verdict, constructs);
    if (suspect->sighting) {
        suspect->sighting->unrecorded_hits++;
        if (deserves_second_look(intake, suspect, verdict->kind))
            take_second_look(intake, arena, suspect, program, verdict->kind);
        return false;
    }
    size_t count_before = intake->board->finding_count;
    investigate(intake, arena, suspect, program);
    return intake->board->finding_count > count_before;
}

static bool still_fails(const Intake *intake, Arena *arena, Finding *finding) {
    Error error;
    if (!store_read_files(arena, intake->options->out, finding, &error))
        return false;
    const Module *program = mlir_load(arena, chunk_of(finding->reduced), NULL, &error);
    if (!program)
        return false;
    Verdict verdict =
        subject_judge(intake->subject, arena, program, finding->pipeline, RUN_QUICKLY).verdict;
    // Under another build of the tool the same bug may have another signature.
    return verdict.kind == finding->kind;
}

void intake_resume(Intake *intake) {
    Arena *arena = arena_new();
    FindingList findings = {0};
    Error error;
    if (!store_list(arena, intake->options->out, &findings, &error))
        board_fail(intake->board, &error);
    FOR_EACH (Finding *, finding, findings)
        if (!interrupted() && still_fails(intake, arena, finding))
            settle(intake, arena, finding);
    arena_free(arena);
}
