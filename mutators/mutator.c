// Applies mutations. The generator is the same loop, run on a function that only
// returns, with a random subset of the features switched on (swarm testing).
#include "analysis/verify.h"
#include "dialects/llvm/parameters.h"
#include "ir/clone.h"
#include "mutators/learned.h"
#include "mutators/menu.h"

enum {
    USUAL_SIZE = 24,       // in ops; a larger parent is cut back before it grows
    USUAL_LLVM_SIZE = 30,  // the same in LLVM IR, where an access takes several instructions
    USUAL_SEED_SIZE = 100, // the same when there is a lexicon, and so a user's tests
    CUTS = 4,              // the most shrinking mutations that go into that
    ATTEMPTS = 8,          // at a whole mutant
    DRAWS = 12,            // for a mutation that finds a place
    // So many LLVM programs need not run well: an undefined one may still crash a pass.
    ILL_DEFINED_PERCENT = 15,
};

struct Mutator {
    const Vocabulary *vocabulary;
    Arena *scratch; // four fifths of a mutation's memory, which this keeps in the cache
    Experience experience;
    uint64_t invalid_count;
    bool takes_ill_defined; // for all attempts at the present mutant
};

Mutator *mutator_new(Arena *arena, const Vocabulary *vocabulary) {
    Mutator *mutator = arena_make(arena, Mutator);
    mutator->vocabulary = vocabulary;
    mutator->scratch = arena_new_in(arena);
    return mutator;
}

// Learning

void mutator_learn(Mutator *mutator, const Mutant *mutant, MutantFate fate) {
    if (mutator->vocabulary->lexicon)
        lexicon_record(mutator->vocabulary->lexicon, mutant, fate);
    experience_record(&mutator->experience, &mutant->mutations, fate);
}

void mutator_learn_change(Mutator *mutator, const Mutant *mutant, Change change) {
    appetite_record(&mutator->experience.appetite, &mutant->mutations, change);
}

bool mutator_seldom_acts(const Mutator *mutator) {
    return mutator->experience.appetite.all.compared &&
           appetite_share(&mutator->experience.appetite) < 0.4;
}

Yield mutator_yield(const Mutator *mutator, size_t mutation) {
    return mutator->experience.yields[mutation];
}

uint64_t mutator_invalid_count(const Mutator *mutator) {
    return mutator->invalid_count;
}

// Applying

static bool apply(Mutation *m, size_t row) {
    size_t first_new_op = m->program->op_count;
    Map lifted = llvm_lift_parameter_attributes(m->scratch, m->program);
    bool has_applied = mutation_table[row]->apply(m);
    // One that gives up halfway may have left holes.
    if (has_applied || m->program->op_count > first_new_op)
        mutation_complete(m);
    llvm_restore_parameter_attributes(m->scratch, m->program, &lifted);
    if (!has_applied)
        return false;
    m->mutant->mutations.count += !m->mutant->mutations.has[row];
    m->mutant->mutations.has[row] = true;
    m->first_recent_op = first_new_op;
    return true;
}

static void apply_one_of(Mutation *m, const Menu *menu, Feature required) {
    for (int i = 0; i < DRAWS; i++) {
        size_t row = menu_draw(m, menu, required);
        if (row == MUTATION_COUNT || apply(m, row))
            return;
    }
}

// One attempt at a mutant

static Mutation begin(const Mutator *mutator, Mutant *mutant, Rng *rng, bool is_generating) {
    Module *program = mutant->program;
    Mutation m = {.vocabulary = mutator->vocabulary,
                  .mutant = mutant,
                  .program = program,
                  .scratch = mutator->scratch,
                  .rng = rng,
                  .dominance.arena = mutator->scratch,
                  .first_recent_op = program->op_count};
    choose_features(&m, &mutator->experience, is_generating);
    if (m.vocabulary->contract.places_frees)
        m.features[NUMERIC] = m.features[LOOP_NESTS] = m.features[ARRAYS] = false;
    if (m.vocabulary->for_llvm_ir) {
        m.features[LLVM_DIALECT] = false;
        m.features[BUFFERS] &= !is_on(&m, LLVM_MEMORY) && chance(&m, 30);
    }
    m.features[BUFFERS] &= may_add(&m, OP_LOAD) && may_add(&m, OP_STORE);
    m.features[COUNTED] &= profile_of(&m)->counted_types.count && !m.vocabulary->for_llvm_ir;
    m.features[LEARNED] = m.vocabulary->lexicon;
    return m;
}

// Returns whether the mutant may be handed out. Ops from `first_new_op` on were added.
static bool finish(Mutator *mutator, Mutation *m, size_t first_new_op) {
    ownership_restore(m);
    if (m->has_left_vocabulary)
        return false;
    if (is_on(m, LLVM_IR)) {
        llvm_tidy(m);
        if (llvm_has_stale_block_address(m))
            return false;
    }
    OpList ops = op_nested_ops(m->scratch, m->program->root);
    FOR_EACH (Op *, op, ops) {
        if (op->kind == OP_CONSTANT && !op_has_used_result(op) && op->next)
            op_erase(op);
        else if (op->id >= first_new_op && op->kind != OP_UNKNOWN && !may_add(m, op->kind))
            return false;
    }
    bool is_valid = module_verify(m->scratch, m->program, &(Error){0});
    mutator->invalid_count += !is_valid;
    if (is_valid && is_on(m, LLVM_IR) && !mutator->takes_ill_defined && !llvm_runs_well(m))
        return false;
    return is_valid && (!is_on(m, LEARNED) || accepts_regions(m));
}

// LLVM IR writes a constant where it is used, so there it costs nothing.
static size_t size_of(const Mutator *mutator, const Module *program) {
    if (!mutator->vocabulary->for_llvm_ir)
        return module_size(program);
    size_t size = 0;
    FOR_EACH_NESTED_OP (op, program->root)
        size += op->operands.count || !op->results.count;
    return size;
}

static bool try_generate(Mutator *mutator, Mutant *mutant, Rng *rng, size_t size) {
    Mutation m = begin(mutator, mutant, rng, true);
    if (is_on(&m, OPENMP) && chance(&m, 50))
        m.features[LLVM_DIALECT] = true;
    add_function(&m, place_at_end(module_body(m.program)), "main");
    if (is_on(&m, LLVM_IR))
        llvm_choose_target(&m);
    mutation_complete(&m);
    Menu menu = menu_for(&mutator->experience, &m);
    apply_one_of(&m, &menu, LLVM_DIALECT);
    for (size_t i = 0; i < MUTATION_COUNT; i++)
        menu.weights[i] *= ONE_OF(&m, unsigned, 0, 1, 1, 3);
    for (size_t step = 0; step < size && size_of(mutator, m.program) < size; step++)
        apply_one_of(&m, &menu, is_on(&m, LEARNED) && chance(&m, 40) ? LEARNED : BASIC);
    return finish(mutator, &m, 1);
}

static size_t usual_size(const Mutator *mutator) {
    const Vocabulary *vocabulary = mutator->vocabulary;
    return vocabulary->lexicon       ? USUAL_SEED_SIZE
           : vocabulary->for_llvm_ir ? USUAL_LLVM_SIZE
                                     : USUAL_SIZE;
}

// Large programs reach more and so would fill the corpus, but they are slow, and their bugs hide
// each other. A seed that is large to begin with still gets room for one change.
static size_t size_limit(const Mutator *mutator, const Module *parent) {
    size_t usual = usual_size(mutator), size = size_of(mutator, parent);
    return size > 3 * usual ? size + usual / 2 : 5 * usual / 2;
}

static bool try_mutate(Mutator *mutator, Mutant *mutant, Rng *rng, const Module *donor) {
    size_t limit = size_limit(mutator, mutant->program);
    Mutation m = begin(mutator, mutant, rng, false);
    size_t first_new_op = m.program->op_count;
    m.donor = donor;
    m.features[SPLICING] = donor;
    Menu menu = menu_for(&mutator->experience, &m);
    ownership_strip(&m);
    if (is_on(&m, LLVM_IR))
        llvm_thin_indirect_branches(&m);
    for (int cut = 0; cut < CUTS && size_of(mutator, m.program) > usual_size(mutator); cut++)
        apply_one_of(&m, &menu, SHRINKING);
    int steps = ONE_OF(&m, int, 1, 1, 1, 2, 2, 3, 4);
    if (donor) {
        apply_one_of(&m, &menu, SPLICING);
        steps--;
    }
    if (is_on(&m, LEARNED) && chance(&m, 85)) {
        apply_one_of(&m, &menu, LEARNED);
        steps--;
    }
    for (; steps > 0 && size_of(mutator, m.program) < limit; steps--)
        apply_one_of(&m, &menu, BASIC);
    return mutant->mutations.count && finish(mutator, &m, first_new_op) &&
           size_of(mutator, m.program) <= limit;
}

static bool try_vary(Mutator *mutator, Mutant *mutant, Rng *rng) {
    size_t limit = size_limit(mutator, mutant->program);
    Mutation m = begin(mutator, mutant, rng, false);
    size_t first_new_op = m.program->op_count;
    Menu menu = menu_for(&mutator->experience, &m);
    for (size_t row = 0; row < MUTATION_COUNT; row++)
        menu.weights[row] *= mutation_table[row]->is_detail;
    ownership_strip(&m);
    for (int steps = ONE_OF(&m, int, 1, 1, 2, 2, 3); steps > 0; steps--)
        apply_one_of(&m, &menu, BASIC);
    return mutant->mutations.count && finish(mutator, &m, first_new_op) &&
           size_of(mutator, m.program) <= limit;
}

static bool try_shrink(Mutator *mutator, Mutant *mutant, Rng *rng) {
    size_t size = module_size(mutant->program);
    Mutation m = begin(mutator, mutant, rng, false);
    size_t first_new_op = m.program->op_count;
    Menu menu = menu_for(&mutator->experience, &m);
    ownership_strip(&m);
    for (int cuts = ONE_OF(&m, int, 1, 1, 2, 3, 5); cuts > 0; cuts--)
        apply_one_of(&m, &menu, SHRINKING);
    return finish(mutator, &m, first_new_op) && module_size(m.program) < size;
}

static void choose_strictness(Mutator *mutator, Rng *rng) {
    mutator->takes_ill_defined =
        mutator->vocabulary->for_llvm_ir && rng_percent(rng, ILL_DEFINED_PERCENT);
}

Mutant mutator_generate(Mutator *mutator, Arena *arena, Rng *rng) {
    choose_strictness(mutator, rng);
    size_t size = (size_t)rng_between(rng, 8, USUAL_SIZE + 10);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++, size = size * 2 / 3) {
        Mutant mutant = {.program = module_new(arena)};
        bool is_fit = try_generate(mutator, &mutant, rng, size);
        arena_reset(mutator->scratch);
        if (is_fit)
            return mutant;
    }
    return (Mutant){.program = module_new(arena)};
}

Mutant mutator_mutate(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent,
                      const Module *donor) {
    if (!module_body(parent)->first)
        return mutator_generate(mutator, arena, rng);
    choose_strictness(mutator, rng);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Mutant mutant = {.program = module_clone(arena, parent)};
        bool is_fit = try_mutate(mutator, &mutant, rng, attempt < ATTEMPTS / 2 ? donor : NULL);
        arena_reset(mutator->scratch);
        if (is_fit)
            return mutant;
    }
    // The parent is probably undefined in a way that its mutants inherit.
    if (mutator->vocabulary->for_llvm_ir)
        return mutator_generate(mutator, arena, rng);
    return (Mutant){.program = module_clone(arena, parent)};
}

static Mutant derive(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent,
                     bool (*try_once)(Mutator *, Mutant *, Rng *)) {
    choose_strictness(mutator, rng);
    for (int attempt = 0; attempt < ATTEMPTS / 2; attempt++) {
        Mutant mutant = {.program = module_clone(arena, parent)};
        bool is_fit = try_once(mutator, &mutant, rng);
        arena_reset(mutator->scratch);
        if (is_fit)
            return mutant;
    }
    return mutator_mutate(mutator, arena, rng, parent, NULL);
}

Mutant mutator_vary(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent) {
    return derive(mutator, arena, rng, parent, try_vary);
}

Mutant mutator_shrink(Mutator *mutator, Arena *arena, Rng *rng, const Module *parent) {
    return derive(mutator, arena, rng, parent, try_shrink);
}

Mutant mutator_apply(Mutator *mutator, Arena *arena, Rng *rng, size_t mutation,
                     const Module *parent, const Module *donor) {
    Mutant mutant = {.program = module_clone(arena, parent)};
    Mutation m = begin(mutator, &mutant, rng, false);
    m.donor = donor;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        m.features[feature] |= feature != LEARNED && feature_suits_target(&m, feature) &&
                               mutation_has_feature(mutation, feature);
    m.features[SPLICING] = donor;
    ownership_strip(&m);
    if (menu_for(&mutator->experience, &m).weights[mutation])
        apply(&m, mutation);
    ownership_restore(&m);
    if (is_on(&m, LLVM_IR))
        llvm_tidy(&m);
    arena_reset(mutator->scratch);
    return mutant;
}
