#include "campaign/mutants.h"

#include "ir/clone.h"
#include "ir/query.h"
#include "support/hash.h"

enum {
    MAX_VETOES = 6,          // in a row, before a mutant is run regardless
    MAX_CACHED_OPS = 100000, // some 50 MB
    FEW_ACTED = 16,
    SPLICE_PERCENT = 40, // of the donors offered, which libFuzzer does half of the time
    SHRINK_PERCENT = 35, // of the mutants of a frontier program that may get smaller
    VARY_PERCENT = 75,   // of the other mutants from the frontier
};

typedef struct {
    unsigned fresh_percent;    // of programs that are generated from nothing
    unsigned acted_percent;    // of parents
    unsigned frontier_percent; // of the other parents; the rest are those that the engine offers
} Odds;

static Odds odds_for(const PipelineState *pipeline) {
    // Until the pass acts often, the corpus has mostly programs that are of no use to it.
    bool seldom_acts = mutator_seldom_acts(pipeline->mutator);
    if (pipeline->full_vocabulary.lexicon)
        return (Odds){3, seldom_acts ? 50 : 0, 50};
    if (!seldom_acts)
        return (Odds){20, 0, 90};
    return (Odds){pipeline->acted.added < FEW_ACTED ? 60 : 35, 80, 90};
}

ParentCache parent_cache_new(Arena *arena) {
    return (ParentCache){arena_new_in(arena), .scratch = arena_new_in(arena)};
}

static void trim(ParentCache *cache) {
    arena_reset(cache->scratch);
    if (cache->ops <= MAX_CACHED_OPS)
        return;
    arena_reset(cache->arena);
    cache->by_text = (Map){0};
    cache->ops = 0;
}

static const Module *read_parent(ParentCache *cache, Chunk text) {
    if (!text.length)
        return NULL;
    uint64_t key = hash_bytes(text.text, text.length);
    const Module *parent = map_get(&cache->by_text, key);
    if (!parent && (parent = mlir_read(cache->scratch, text, NULL, &(Error){0}))) {
        parent = module_clone(cache->arena, parent);
        map_put(cache->arena, &cache->by_text, key, parent);
        cache->ops += parent->op_count;
    }
    return parent && module_body(parent)->first ? parent : NULL;
}

typedef struct {
    const Module *program; // NULL for none
    FrontierProgram *on_frontier;
} Parent;

static Parent choose_parent(PipelineState *pipeline, ParentCache *cache, Rng *rng, Chunk offered) {
    Odds odds = odds_for(pipeline);
    const char *picked =
        rng_percent(rng, odds.acted_percent) ? acted_pick(&pipeline->acted, rng) : NULL;
    FrontierProgram *on_frontier = !picked && rng_percent(rng, odds.frontier_percent)
                                       ? frontier_pick(pipeline->frontier, rng)
                                       : NULL;
    if (on_frontier)
        picked = on_frontier->text;
    return (Parent){read_parent(cache, picked ? chunk_of(picked) : offered), on_frontier};
}

static Derivation choose_derivation(Rng *rng, Parent parent, const Module *donor) {
    if (!parent.program || !parent.on_frontier)
        return DERIVED_FREELY;
    if (frontier_program_may_shrink(parent.on_frontier) && rng_percent(rng, SHRINK_PERCENT))
        return DERIVED_BY_SHRINKING;
    return !donor && rng_percent(rng, VARY_PERCENT) ? DERIVED_BY_VARYING : DERIVED_FREELY;
}

static Candidate derive(const Queue *queue, Rng *rng, Parent parent, const Module *donor) {
    Mutator *mutator = queue->pipeline->mutator;
    Candidate next = {.origin = FROM_MUTATOR,
                      .derivation = choose_derivation(rng, parent, donor),
                      .parent = parent.on_frontier};
    if (next.derivation == DERIVED_BY_SHRINKING)
        next.mutant = mutator_shrink(mutator, queue->arena, rng, parent.program);
    else if (next.derivation == DERIVED_BY_VARYING)
        next.mutant = mutator_vary(mutator, queue->arena, rng, parent.program);
    else if (parent.program)
        next.mutant = mutator_mutate(mutator, queue->arena, rng, parent.program, donor);
    else
        next.mutant = mutator_generate(mutator, queue->arena, rng);
    return next;
}

Candidate mutants_next(Queue *queue, ParentCache *cache, Rng *rng, Offer offer) {
    PipelineState *pipeline = queue->pipeline;
    trim(cache);
    bool is_fresh = rng_percent(rng, odds_for(pipeline).fresh_percent);
    Parent parent = is_fresh ? (Parent){0} : choose_parent(pipeline, cache, rng, offer.parent);
    bool splices = parent.program && offer.donor.length && rng_percent(rng, SPLICE_PERCENT);
    const Module *donor = splices ? choose_parent(pipeline, cache, rng, offer.donor).program : NULL;

    Candidate next;
    pipeline->vocabulary = pipeline->full_vocabulary;
    for (int vetoes = 0;; vetoes++) {
        next = derive(queue, rng, parent, donor);
        queue_charge(queue, next.mutant.program);
        pipeline_state_describe(pipeline, cache->scratch, &next);
        if (vetoes == MAX_VETOES ||
            !steering_vetoes(pipeline->steering, next.traits, rng, &pipeline->vocabulary))
            break;
        pipeline->counts->tally.steered++;
        // After so many vetoes, their cause is probably in the parent.
        if (vetoes == MAX_VETOES / 2 && !pipeline->full_vocabulary.lexicon)
            parent = (Parent){0};
    }
    next.text = mlir_finalize(next.mutant.program);
    return next;
}
