#include "campaign/pipeline_state.h"

#include "campaign/counting.h"
#include "campaign/limits.h"
#include "campaign/vocabulary.h"
#include "ir/query.h"
#include "os/clock.h"
#include "support/hash.h"

// The time that each outcome takes, in ordinary programs.
static const double outcome_costs[] = {
    [OUTCOME_OUTPUT] = 1,         [OUTCOME_REJECTED] = 1, [OUTCOME_DECLINED] = 1,
    [OUTCOME_INVALID_OUTPUT] = 2, [OUTCOME_CRASHED] = 8,  [OUTCOME_HUNG] = 100,
    [OUTCOME_NOT_RUN] = 0,
};

PipelineState *pipeline_state_open(Arena *arena, Shared *shared, const SubjectOptions *options,
                                   WorkerCounts *counts, Error *error) {
    Subject *subject = subject_open(arena, options, error);
    return subject ? pipeline_state_new(arena, shared, subject, counts) : NULL;
}

PipelineState *pipeline_state_new(Arena *arena, Shared *shared, Subject *subject,
                                  WorkerCounts *counts) {
    PipelineState *pipeline = arena_make(arena, PipelineState);
    *pipeline = (PipelineState){
        .arena = arena,
        .shared = shared,
        .subject = subject,
        .counts = counts,
        .full_vocabulary = vocabulary_for(subject->target, &subject->contract),
        .feedback.arena = arena,
        .steering = steering_new(arena),
        .frontier = frontier_new(arena),
        .intake = {.arena = arena,
                   .scratch = arena_new_in(arena),
                   .options = shared->options,
                   .board = shared->board,
                   .subject = subject},
    };
    pipeline->vocabulary = pipeline->full_vocabulary;
    pipeline->mutator = mutator_new(arena, &pipeline->vocabulary);
    pipeline_state_allow(pipeline, TOOL_GRACE_SECONDS);
    return pipeline;
}

void pipeline_state_close(PipelineState *pipeline) {
    pipeline_state_check_tool(pipeline);
    subject_close(pipeline->subject);
    frontier_close(pipeline->frontier);
}

void pipeline_state_allow(const PipelineState *pipeline, double grace_seconds) {
    const Shared *shared = pipeline->shared;
    target_set_deadline(pipeline->subject->target,
                        campaign_deadline(shared->options, shared->board, grace_seconds));
}

void pipeline_state_check_tool(const PipelineState *pipeline) {
    const char *loss = target_loss(pipeline->subject->target);
    if (!loss)
        return;
    Error error;
    fail(&error, "%s", loss);
    board_fail(pipeline->shared->board, &error);
}

void pipeline_state_describe(PipelineState *pipeline, Arena *scratch, Candidate *candidate) {
    const Module *program = candidate->mutant.program;
    candidate->shapes = shapes_of(scratch, program);
    candidate->traits =
        steering_traits(pipeline->steering, program->arena, program, candidate->shapes);
}

// New coverage weighs more than a new shape, and grows with the logarithm of its amount.
static unsigned weight_of(Novelty novelty) {
    unsigned weight = novelty.coverage ? 3 : 1;
    for (size_t amount = novelty.coverage; amount > 1 && weight < 8; amount /= 4)
        weight++;
    return weight;
}

// A seed always is, unless the tool rejects it. A sweep has hundreds of corpora, and the seeds at
// hand, so it asks more.
static bool is_worth_keeping(const PipelineState *pipeline, const Candidate *candidate,
                             const Run *run, Novelty novelty) {
    if (!pipeline->shared->observe)
        return candidate->is_seed || novelty.coverage || novelty.structure;
    bool has_coverage = pipeline->subject->target->coverage > 0;
    return has_coverage ? novelty.coverage : novelty.structure && run->change > CHANGE_NONE;
}

static bool has_judged_change(const Run *run, const Verdict *verdict) {
    return run->change > CHANGE_NONE && verdict->was_interpreted;
}

static void add_to_frontier(PipelineState *pipeline, const Candidate *candidate, const Run *run,
                            const Verdict *verdict, Novelty novelty) {
    Discovery discovery = {candidate->effort, novelty.coverage,
                           module_size(candidate->mutant.program),
                           .lacks_verdict = run->change > CHANGE_NONE && !verdict->was_interpreted};
    FrontierProgram *added = frontier_add(pipeline->frontier, candidate->text, discovery);
    if (!added)
        return;
    added->has_judged_change = has_judged_change(run, verdict);
    frontier_program_watch(added, run->watchable_blocks);
}

// True when the program joins the corpus.
static bool keep_if_novel(PipelineState *pipeline, Arena *scratch, const Candidate *candidate,
                          const Run *run, const Verdict *verdict) {
    if (run->outcome != OUTCOME_OUTPUT && !(candidate->is_seed && run->outcome == OUTCOME_DECLINED))
        return false;
    const Module *program = candidate->mutant.program;
    Novelty novelty = {0};
    if (pipeline->shared->options->uses_feedback)
        novelty = feedback_record(&pipeline->feedback, scratch, program, candidate->shapes, run);
    if (!is_worth_keeping(pipeline, candidate, run, novelty))
        return false;
    CorpusEntry entry = {candidate->text, candidate->is_seed ? ENTRY_SEED : ENTRY_MUTANT,
                         candidate->effort};
    if (corpus_add(pipeline->shared->corpus, scratch, entry, weight_of(novelty)))
        add_to_frontier(pipeline, candidate, run, verdict, novelty);
    return true;
}

static void triage(PipelineState *pipeline, const Candidate *candidate, const Verdict *verdict) {
    WorkerCounts *counts = pipeline->counts;
    double start = clock_seconds();
    counts->is_in_triage = true;
    pipeline->intake.is_of_seed = candidate->origin == FROM_SEEDS;
    intake_failure(&pipeline->intake, candidate->mutant.program, verdict);
    counts->is_in_triage = false;
    counts->tally.triage_microseconds += (uint64_t)(1e6 * (clock_seconds() - start));
}

// True when the pipeline has not failed in this way before. What triage makes of a failure depends
// on the clock, so it must have no say in which mutants follow.
static bool take_failure(PipelineState *pipeline, const Candidate *candidate,
                         const Verdict *verdict) {
    if (!pipeline->shared->observe)
        triage(pipeline, candidate, verdict);
    return map_add(pipeline->arena, &pipeline->failures_seen, hash_string(verdict->signature));
}

static void learn_from_seed(PipelineState *pipeline, const Candidate *seed, const Run *run) {
    pipeline->counts->seeds_run++;
    if (run->outcome == OUTCOME_REJECTED)
        pipeline->counts->seeds_rejected++;
    else
        learning_add(&pipeline->shared->learning, seed->mutant.program, seed->text);
}

static bool is_sound(const Run *run, const Verdict *verdict) {
    return run->outcome == OUTCOME_OUTPUT && !verdict->kind;
}

// A mutant that fails or is refused counts as one that missed the rare blocks.
static void review_parent(const Candidate *candidate, const Run *run, const Verdict *verdict) {
    frontier_program_review(
        candidate->parent,
        (MutantResult){.text = candidate->text,
                       .ops = module_size(candidate->mutant.program),
                       .has_judged_change = has_judged_change(run, verdict),
                       .tried_shrinking = candidate->derivation == DERIVED_BY_SHRINKING,
                       .rare_blocks =
                           is_sound(run, verdict) ? run->rare_blocks : (FeatureList){0}});
}

static void learn_from_mutant(PipelineState *pipeline, const Candidate *candidate, const Run *run,
                              const Verdict *verdict, bool is_interesting) {
    pipeline->counts->mutants_run++;
    const char *obstacle = verdict->kind ? verdict->signature : NULL;
    if (run->outcome == OUTCOME_DECLINED || run->outcome == OUTCOME_REJECTED)
        obstacle = run->signature;
    steering_record(pipeline->steering, candidate->traits, obstacle, outcome_costs[run->outcome]);
    MutantFate fate = run->outcome == OUTCOME_REJECTED ? MUTANT_REJECTED : MUTANT_ORDINARY;
    if (run->change == CHANGE_OWN && verdict->was_interpreted && !verdict->kind &&
        pipeline->shared->options->uses_feedback)
        acted_add(&pipeline->acted, pipeline->arena, candidate->text);
    if (candidate->parent && (run->knows_rare_blocks || !is_sound(run, verdict)))
        review_parent(candidate, run, verdict);
    // Whether the pass acts on a varied or shrunk mutant is mostly due to its parent.
    if (candidate->derivation == DERIVED_FREELY)
        mutator_learn_change(pipeline->mutator, &candidate->mutant, run->change);
    mutator_learn(pipeline->mutator, &candidate->mutant,
                  is_interesting ? MUTANT_INTERESTING : fate);
}

void pipeline_state_record(PipelineState *pipeline, Arena *scratch, const Candidate *candidate,
                           const Run *run) {
    const Module *program = candidate->mutant.program;
    // A seed runs once, and must get the verdict that a file run would give it.
    bool is_thorough = candidate->origin == FROM_SEEDS &&
                       (run->change != CHANGE_NONE || pipeline->subject->contract.places_frees);
    Verdict verdict = (is_thorough ? judge_run_thoroughly : judge_run)(
        scratch, program, run, &pipeline->subject->contract);
    pipeline->counts->runs++;
    // Every worker runs the seeds, and each program in the corpus has been counted before.
    if (candidate->origin == FROM_MUTATOR ||
        (candidate->origin == FROM_SEEDS && pipeline->shared->is_first_worker))
        count_run(&pipeline->counts->tally, scratch, candidate, run, &verdict);
    if (candidate->origin == FROM_SEEDS)
        learn_from_seed(pipeline, candidate, run);
    size_t covered = pipeline->feedback.covered.count;
    bool is_interesting = verdict.kind ? take_failure(pipeline, candidate, &verdict)
                                       : keep_if_novel(pipeline, scratch, candidate, run, &verdict);
    if (candidate->origin == FROM_MUTATOR)
        learn_from_mutant(pipeline, candidate, run, &verdict, is_interesting);
    const Shared *shared = pipeline->shared;
    if (shared->observe)
        shared->observe(shared->observer, &(JudgedRun){candidate, run, &verdict,
                                                       pipeline->feedback.covered.count - covered});
}

void pipeline_state_publish(PipelineState *pipeline) {
    Tally *tally = &pipeline->counts->tally;
    pipeline->counts->coverage = pipeline->subject->target->coverage;
    // Other pipelines may add to the same counts.
    uint64_t invalid_count = mutator_invalid_count(pipeline->mutator);
    tally->invalid_mutants += invalid_count - pipeline->published_invalid_count;
    pipeline->published_invalid_count = invalid_count;
    for (size_t i = 0; i < MUTATION_COUNT; i++) {
        Yield now = mutator_yield(pipeline->mutator, i), before = pipeline->published_yields[i];
        tally->yields[i].tried += now.tried - before.tried;
        tally->yields[i].interesting += now.interesting - before.interesting;
        tally->yields[i].rejected += now.rejected - before.rejected;
        pipeline->published_yields[i] = now;
    }
}
