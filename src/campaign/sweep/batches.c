// Runs a batch in the present turn, and passes on what came of it: parents to the stocks, counts to
// the supervisor, and failures to triage.
#include "campaign/sweep/sweeper.h"

#include "campaign/limits.h"
#include "ir/clone.h"
#include "os/clock.h"

#include <stdio.h>

enum { OUTPUT_PERCENT = 30 }; // of the programs that passes hand to one another

static void keep_parents(Sweeper *sweeper, const JudgedRun *judged) {
    Turn *turn = &sweeper->turn;
    const Run *run = judged->run;
    const char *text = judged->candidate->text;
    bool has_acted = run->change == CHANGE_OWN ||
                     (run->change == CHANGE_UNSORTED && setting_acts(turn->setting));
    if (has_acted || judged->new_coverage)
        parent_stock_add(&turn->pass->parents, &sweeper->rng, text);
    if (!has_acted || !judged->new_coverage)
        return;
    // A pass that places frees makes programs that its like must not be given.
    bool shares_output = run->output && !turn->setting->pipeline->subject->contract.places_frees &&
                         rng_percent(&sweeper->rng, OUTPUT_PERCENT);
    parent_stock_add(turn->common, &sweeper->rng,
                     shares_output ? mlir_write(sweeper->scratch, run->output) : text);
}

void batch_observe(void *observer, const JudgedRun *judged) {
    Sweeper *sweeper = observer;
    Turn *turn = &sweeper->turn;
    Arena *arena = sweeper->scratch;
    const Candidate *candidate = judged->candidate;
    if (judged->verdict->kind) {
        Verdict verdict = {judged->verdict->kind,
                           .signature = string_copy(arena, judged->verdict->signature)};
        vec_push(arena, &turn->failures,
                 (Failure){module_clone(arena, candidate->mutant.program), verdict,
                           candidate->origin == FROM_SEEDS});
        return;
    }
    if (candidate->origin == FROM_CORPUS && candidate->is_seed)
        learning_add(&sweeper->shared.learning, candidate->mutant.program, candidate->text);
    turn->result.discoveries += judged->new_coverage && candidate->origin != FROM_CORPUS;
    turn->pass->coverage += credits_add(&sweeper->credits, (uint32_t)(turn->pass - sweeper->passes),
                                        judged->run->features);
    if (sweeper->shared.options->uses_feedback || candidate->is_seed)
        keep_parents(sweeper, judged);
}

static void note_obstacle(Arena *arena, PassStats *stats, const Setting *setting,
                          const Tally *batch) {
    PassStanding standing = pass_standing(stats);
    NameCountList top = name_counts_top(
        arena, standing == PASS_UNJUDGED ? &batch->no_verdict_reasons : &batch->decline_reasons, 1);
    if (setting->changes_behaviour)
        snprintf(
            stats->remark, sizeof stats->remark, "%s",
            "it changes what many programs do, which is taken to be on purpose; -pass reports it");
    else if (standing != PASS_UNJUDGED && stats->declined <= stats->programs)
        *stats->remark = '\0';
    else if (top.count)
        snprintf(stats->remark, sizeof stats->remark, "%s", top.items[0].name);
}

static void publish_batch(Sweeper *sweeper) {
    const Turn *turn = &sweeper->turn;
    WorkerCounts *batch = &sweeper->batch_counts,
                 *total = &sweeper->shared.board->workers[sweeper->number];
    PassStats *stats = &turn->pass->swept->stats;
    if (turn->setting->changes_behaviour)
        batch->tally.changed_judged = batch->tally.changed_partly_judged = 0;
    if (turn->setting->is_alone)
        pass_stats_add_tally(stats, &batch->tally);
    if (turn->setting->is_plain)
        note_obstacle(sweeper->scratch, stats, turn->setting, &batch->tally);
    if (turn->pass->coverage > stats->coverage)
        stats->coverage = turn->pass->coverage;
    tally_add(&total->tally, &batch->tally);
    total->runs += batch->runs;
    total->mutants_run += batch->mutants_run;
    total->coverage = batch->coverage;
    memset(batch, 0, sizeof *batch);
}

void batch_run(Sweeper *sweeper) {
    Turn *turn = &sweeper->turn;
    PipelineState *pipeline = turn->setting->pipeline;
    WorkerCounts *total = &sweeper->shared.board->workers[sweeper->number];
    if (!sweeper->queue.load ||
        campaign_should_stop(sweeper->shared.options, sweeper->shared.board, 0))
        return;
    double start = clock_seconds();
    queue_run(&sweeper->queue);
    pipeline->intake.fuzzed_seconds += clock_seconds() - start;
    review_setting(sweeper, &sweeper->batch_counts.tally);
    publish_batch(sweeper);
    start = clock_seconds();
    total->is_in_triage = true;
    turn->result.findings += blame_failures(&sweeper->blame, pipeline, turn->failures);
    total->is_in_triage = false;
    total->tally.triage_microseconds += (uint64_t)(1e6 * (clock_seconds() - start));
    turn->failures = (FailureList){0};
    arena_reset(sweeper->scratch);
    // The corpus holds its new entries for an engine, and a sweep has its stocks instead.
    while (corpus_next_parent(turn->pass->corpus, &(NewParent){0}))
        continue;
}
