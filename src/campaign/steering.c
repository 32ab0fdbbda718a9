#include "campaign/steering.h"

#include "ir/query.h"
#include "support/hash.h"

#include <math.h>

enum { LEAST_EVIDENCE = 4, FIRST_UNKNOWN_OP = SHAPE_COUNT + OP_KIND_COUNT };

// The share of time that may go to obstacles before steering starts.
static const double tolerated_waste = 0.15;
// Some programs always get through, since another bug may need the same traits.
static const double strongest_veto = 0.97;
// Averages go by roughly this many recent programs.
static const double window = 200, trait_window = 32;
// A trait is a cause by itself when so many of the programs that have it meet an obstacle.
static const double telling_share = 0.75;

typedef struct {
    Traits common;
    size_t hits;
    double waste; // the recent mean cost of the obstacle to a program with all the common traits
} Obstacle;

typedef struct {
    size_t program_count;
    double obstructed_share, waste; // recent means over the programs with the trait
} TraitRecord;

struct Steering {
    Arena *arena;
    VEC(Obstacle *) obstacles;
    Map by_name;
    Map unknown_ops; // from a name to its trait
    size_t program_count;
    VEC(TraitRecord) traits;
    double obstructed_share; // the recent mean over all programs
    double waste;            // the recent mean cost of all obstacles to a program
    double pressure; // from 0 to 1: rises while there is too much waste, and falls otherwise
};

static uint64_t word_of(Traits traits, size_t index) {
    return index < traits.word_count ? traits.words[index] : 0;
}

static Traits copy_with_room(Arena *arena, Traits traits, size_t trait_count) {
    Traits copy = bitset_new(arena, trait_count);
    memcpy(copy.words, traits.words, traits.word_count * sizeof *traits.words);
    return copy;
}

// The first trait in the set that is not below `from`, or SIZE_MAX.
static size_t next_trait(Traits traits, size_t from) {
    for (; from / 64 < traits.word_count; from += 64 - from % 64) {
        uint64_t rest = traits.words[from / 64] >> from % 64;
        if (rest)
            return from + (size_t)__builtin_ctzll(rest);
    }
    return SIZE_MAX;
}

Steering *steering_new(Arena *arena) {
    Steering *steering = arena_make(arena, Steering);
    steering->arena = arena;
    while (steering->traits.count < FIRST_UNKNOWN_OP)
        vec_push(arena, &steering->traits, (TraitRecord){0});
    return steering;
}

static size_t trait_of(Steering *steering, const Op *op) {
    if (op->kind != OP_UNKNOWN)
        return SHAPE_COUNT + op->kind;
    uint64_t key = hash_string(op->name);
    size_t *trait = map_get(&steering->unknown_ops, key);
    if (!trait) {
        trait = arena_make(steering->arena, size_t);
        *trait = steering->traits.count;
        vec_push(steering->arena, &steering->traits, (TraitRecord){0});
        map_put(steering->arena, &steering->unknown_ops, key, trait);
    }
    return *trait;
}

Traits steering_traits(Steering *steering, Arena *arena, const Module *program, ShapeSet shapes) {
    Traits traits = copy_with_room(arena, (Traits){&shapes, 1}, steering->traits.count);
    FOR_EACH_NESTED_OP (op, program->root) {
        size_t trait = trait_of(steering, op);
        if (trait / 64 >= traits.word_count)
            traits = copy_with_room(arena, traits, trait + 1);
        bitset_add(traits, trait);
    }
    return traits;
}

static Obstacle *meet(Steering *steering, const char *name, Traits traits) {
    Obstacle *obstacle = map_get(&steering->by_name, hash_string(name));
    if (!obstacle) {
        obstacle = arena_make(steering->arena, Obstacle);
        obstacle->common = copy_with_room(steering->arena, traits, 64 * traits.word_count);
        map_put(steering->arena, &steering->by_name, hash_string(name), obstacle);
        vec_push(steering->arena, &steering->obstacles, obstacle);
    }
    obstacle->hits++;
    for (size_t i = 0; i < obstacle->common.word_count; i++)
        obstacle->common.words[i] &= word_of(traits, i);
    return obstacle;
}

static void average_in(double *mean, double sample, double span) {
    *mean += (sample - *mean) / span;
}

static void record_trait(TraitRecord *trait, bool is_obstructed, double cost) {
    double span = fmin(trait_window, (double)++trait->program_count);
    average_in(&trait->obstructed_share, is_obstructed, span);
    average_in(&trait->waste, is_obstructed ? cost : 0, span);
}

void steering_record(Steering *steering, Traits traits, const char *obstacle, double cost) {
    steering->program_count++;
    for (size_t at = next_trait(traits, 0); at != SIZE_MAX; at = next_trait(traits, at + 1))
        record_trait(&steering->traits.items[at], obstacle, cost);
    const Obstacle *met = obstacle ? meet(steering, obstacle, traits) : NULL;
    FOR_EACH (Obstacle *, each, steering->obstacles)
        if (bitset_includes(traits, each->common))
            average_in(&each->waste, each == met ? cost : 0, fmin(window, 8.0 * each->hits));
    average_in(&steering->obstructed_share, obstacle != NULL, window);
    average_in(&steering->waste, obstacle ? cost : 0, window);
    double step = steering->waste > tolerated_waste ? 1 / window : -0.1 / window;
    steering->pressure = fmin(1, fmax(0, steering->pressure + step));
}

// A trait that so many programs have had explains nothing.
static size_t nearly_all(const Steering *steering) {
    return steering->program_count - steering->program_count / 50;
}

// SIZE_MAX when even the rarest is in nearly all programs.
static size_t rarest_trait(const Steering *steering, Traits traits) {
    size_t rarest = SIZE_MAX, least = nearly_all(steering);
    for (size_t at = next_trait(traits, 0); at != SIZE_MAX; at = next_trait(traits, at + 1)) {
        if (steering->traits.items[at].program_count < least) {
            rarest = at;
            least = steering->traits.items[at].program_count;
        }
    }
    return rarest;
}

// Of the traits that mostly lead to an obstacle, the one that does so most surely; or SIZE_MAX.
static size_t telling_trait(const Steering *steering, Traits traits) {
    size_t surest = SIZE_MAX;
    // Where most programs meet an obstacle anyway, a trait has to halve their chance of escape.
    double highest = fmax(telling_share, (1 + steering->obstructed_share) / 2);
    for (size_t at = next_trait(traits, 0); at != SIZE_MAX; at = next_trait(traits, at + 1)) {
        const TraitRecord *trait = &steering->traits.items[at];
        if (trait->program_count >= LEAST_EVIDENCE && trait->program_count < nearly_all(steering) &&
            trait->obstructed_share > highest) {
            surest = at;
            highest = trait->obstructed_share;
        }
    }
    return surest;
}

// A trait to avoid, and the mean time that a program with it wastes.
typedef struct {
    size_t trait; // SIZE_MAX for none
    double waste;
} Risk;

static Risk greatest_risk(const Steering *steering, Traits traits) {
    // The programs that meet an obstacle with several causes have no trait in common.
    size_t telling = telling_trait(steering, traits);
    Risk risk = {telling, telling == SIZE_MAX ? 0 : steering->traits.items[telling].waste};
    FOR_EACH (const Obstacle *, obstacle, steering->obstacles) {
        if (obstacle->hits < LEAST_EVIDENCE || obstacle->waste <= risk.waste ||
            !bitset_includes(traits, obstacle->common))
            continue;
        size_t cause = rarest_trait(steering, obstacle->common);
        if (cause != SIZE_MAX)
            risk = (Risk){cause, obstacle->waste};
    }
    return risk;
}

// The trait for which the program is vetoed, or SIZE_MAX. There is one draw however many obstacles
// the program might meet, with the chance that brings its waste down to what is tolerated.
static size_t cause_of_veto(const Steering *steering, Traits traits, Rng *rng) {
    Risk risk = greatest_risk(steering, traits);
    double chance = fmin(strongest_veto, 1 - tolerated_waste / (risk.waste + 1e-9));
    return chance > 0 && rng_percent(rng, (unsigned)(100 * steering->pressure * chance))
               ? risk.trait
               : SIZE_MAX;
}

bool steering_vetoes(const Steering *steering, Traits traits, Rng *rng, Vocabulary *vocabulary) {
    size_t cause = steering->pressure > 0 ? cause_of_veto(steering, traits, rng) : SIZE_MAX;
    if (cause < SHAPE_COUNT)
        vocabulary->avoided |= SHAPE_BIT(cause);
    else if (cause < FIRST_UNKNOWN_OP)
        vocabulary->ops.has[cause - SHAPE_COUNT] = false;
    return cause != SIZE_MAX;
}
