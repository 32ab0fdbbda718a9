// One turn of one pass: a trial if the setting is new, the old corpus, some seeds, and mutants.
#include "campaign/sweep/sweeper.h"

#include "campaign/limits.h"
#include "mutators/lexicon.h"
#include "os/clock.h"
#include "os/file.h"
#include "support/hash.h"

#include <math.h>

enum {
    TRIAL_MUTANTS = 48,
    OWN_PARENTS = 48,
    COMMON_PARENTS = 2048,
    OWN_PARENT_PERCENT = 70,
    USUAL_MAX_LENGTH = 1 << 16,
};

// Changing passes costs a new fork server, so a turn is some ten times as long as that takes.
static const double turn_seconds = 0.7, seed_seconds = 0.3;

bool sweeper_is_done(const Sweeper *sweeper) {
    long runs = sweeper->shared.options->runs;
    return (runs > 0 && sweeper->mutants_made >= runs) ||
           campaign_should_stop(sweeper->shared.options, sweeper->shared.board, 0);
}

static bool turn_goes_on(const Sweeper *sweeper, double seconds) {
    const Turn *turn = &sweeper->turn;
    return !sweeper_is_done(sweeper) && !turn->setting->is_dropped &&
           clock_seconds() < turn->started + seconds;
}

static void run_batch_if_full(Sweeper *sweeper) {
    if (queue_is_full(&sweeper->queue))
        batch_run(sweeper);
}

// The three sorts of program in a turn

static void run_old_corpus(Sweeper *sweeper, CorpusEntries entries) {
    PipelineState *pipeline = sweeper->turn.setting->pipeline;
    for (size_t i = 0; i < entries.count && turn_goes_on(sweeper, INFINITY); i++) {
        queue_add_entry(&sweeper->queue, entries.items[i]);
        run_batch_if_full(sweeper);
        if (entries.items[i].effort > pipeline->effort)
            pipeline->effort = entries.items[i].effort;
    }
}

// A pass gets its own tests first. Each then starts elsewhere among all the files, so that they are
// soon all read. False when the pass has had them all.
static bool take_seed_file(Sweeper *sweeper, size_t *index) {
    SweptPass *pass = sweeper->turn.pass->swept;
    size_t own = pass->own_files.count, all = sweeper->sweep->seeds.paths.count;
    if (pass->seed_files_taken >= own + all)
        return false;
    size_t taken = pass->seed_files_taken++;
    uint64_t start =
        hash_combine(sweeper->shared.options->seed, hash_string(pass->stats.name)) % all;
    *index = taken < own ? pass->own_files.items[taken] : (start + taken) % all;
    return taken < own + all;
}

static void queue_seed_file(Sweeper *sweeper, size_t index) {
    Arena *arena = arena_new();
    Intake *intake = &sweeper->turn.setting->pipeline->intake;
    StringList programs = seed_files_read(&sweeper->sweep->seeds, arena, index, intake);
    for (size_t i = 0; i < programs.count && !sweeper_is_done(sweeper); i++) {
        queue_add_text(&sweeper->queue, chunk_of(programs.items[i]),
                       (Candidate){.origin = FROM_SEEDS, .is_seed = true});
        run_batch_if_full(sweeper);
    }
    arena_free(arena);
}

static void run_seeds(Sweeper *sweeper) {
    Setting *setting = sweeper->turn.setting;
    bool takes_all_tests = sweeper->shared.options->runs == 0; // since it gets no other turn
    sweeper->turn.started = clock_seconds();
    while (setting->tests.count && turn_goes_on(sweeper, takes_all_tests ? INFINITY : seed_seconds))
        queue_seed_file(sweeper, vec_pop(&setting->tests));
    for (size_t index; setting->is_plain && turn_goes_on(sweeper, seed_seconds) &&
                       take_seed_file(sweeper, &index);)
        queue_seed_file(sweeper, index);
    batch_run(sweeper);
}

static Chunk pick_parent(Sweeper *sweeper) {
    const Turn *turn = &sweeper->turn;
    bool is_own = rng_percent(&sweeper->rng, OWN_PARENT_PERCENT);
    return parent_stock_pick(is_own ? &turn->pass->parents : turn->common, &sweeper->rng);
}

static void add_mutant(Sweeper *sweeper) {
    PipelineState *pipeline = sweeper->turn.setting->pipeline;
    if (lexicon_size(sweeper->shared.learning.lexicon))
        pipeline->full_vocabulary.lexicon = sweeper->shared.learning.lexicon;
    long limit = sweeper->shared.options->max_length;
    Offer offer = {.parent = pick_parent(sweeper)};
    if (rng_percent(&sweeper->rng, 50))
        offer.donor = pick_parent(sweeper);
    Candidate mutant = mutants_next(&sweeper->queue, &sweeper->parent_cache, &sweeper->rng, offer);
    mutant.effort = ++pipeline->effort;
    sweeper->mutants_made++;
    if (strlen(mutant.text) <= (limit ? (size_t)limit : USUAL_MAX_LENGTH))
        queue_add(&sweeper->queue, &mutant);
    else
        sweeper->batch_counts.tally.too_long++;
}

static void run_trial(Sweeper *sweeper) {
    Setting *setting = sweeper->turn.setting;
    // Each program that is declined costs a run of its own.
    size_t count = setting->declines_empty_function ? TRIAL_MUTANTS / 8 : TRIAL_MUTANTS;
    for (size_t i = 0; i < count && !sweeper_is_done(sweeper) && !setting->is_dropped &&
                       sweeper->shared.options->runs != 0;
         i++) {
        add_mutant(sweeper);
        run_batch_if_full(sweeper);
    }
    batch_run(sweeper);
    setting->has_had_trial = true;
}

static void run_mutants(Sweeper *sweeper) {
    double seconds = setting_acts(sweeper->turn.setting) ? turn_seconds : turn_seconds / 4;
    sweeper->turn.started = clock_seconds();
    while (turn_goes_on(sweeper, seconds)) {
        while (!queue_is_full(&sweeper->queue) && !sweeper_is_done(sweeper))
            add_mutant(sweeper);
        batch_run(sweeper);
    }
}

// Turns

static ParentStock *common_stock_for(Sweeper *sweeper, const Contract *contract) {
    uint64_t key = hash_combine(hash_string(contract->profile->name), contract->places_frees);
    ParentStock *stock = map_get(&sweeper->common_stocks, key);
    if (!stock) {
        stock = arena_make(sweeper->arena, ParentStock);
        stock->capacity = COMMON_PARENTS;
        map_put(sweeper->arena, &sweeper->common_stocks, key, stock);
    }
    return stock;
}

static void fuzz_setting(Sweeper *sweeper, OpenPass *pass, Setting *setting) {
    Shared *shared = &sweeper->shared;
    Turn *turn = &sweeper->turn;
    *turn = (Turn){pass, setting, common_stock_for(sweeper, &setting->pipeline->subject->contract),
                   .started = clock_seconds()};
    sweeper->queue.pipeline = setting->pipeline;
    credits_turn_to(&sweeper->credits, setting->pipeline->subject->target,
                    (uint32_t)(pass - sweeper->passes));
    bool is_first_turn = !pass->corpus, needs_trial = !setting->has_had_trial;
    if (is_first_turn) {
        pass->corpus_folder =
            corpus_folder_of_pass(sweeper->arena, shared->options->out, pass->swept->stats.name);
        pass->corpus =
            corpus_open_folder(sweeper->arena, shared->options, shared->board, pass->corpus_folder);
    }
    shared->corpus = pass->corpus;
    Arena *arena = arena_new();
    CorpusEntries old_corpus = {0};
    if (is_first_turn && path_exists(pass->corpus_folder))
        corpus_read_folder(arena, pass->corpus_folder, 0, &old_corpus, &(Error){0});
    if (needs_trial)
        run_trial(sweeper);
    run_old_corpus(sweeper, old_corpus);
    arena_free(arena);
    run_seeds(sweeper);
    if (!needs_trial && shared->options->runs != 0)
        run_mutants(sweeper);
    // Hundreds of pipelines wait for their turn.
    arena_trim(setting->pipeline->arena);
    // One long run of the interpreter can leave tens of megabytes in these.
    arena_trim(sweeper->queue.scratch);
    arena_trim(sweeper->pipelines.triage_scratch);
}

void take_turn(Sweeper *sweeper, SweptPass *swept) {
    double start = clock_seconds();
    OpenPass *pass = &sweeper->passes[swept - sweeper->sweep->passes];
    pass->swept = swept;
    pass->parents.capacity = OWN_PARENTS;
    sweeper->turn = (Turn){0};
    Setting *setting = choose_setting(sweeper, pass);
    if (setting)
        fuzz_setting(sweeper, pass, setting);
    sweeper->turn.result.seconds = clock_seconds() - start;
    schedule_record(swept, sweeper->turn.result);
    arena_reset(sweeper->scratch);
}
