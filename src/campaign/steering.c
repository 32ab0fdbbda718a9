#include "campaign/steering.h"

#include "ir/query.h"
#include "support/bitset.h"
#include "support/hash.h"
#include "support/text.h"

#include <math.h>

enum { MAX_OBSTACLES = 64, LEAST_EVIDENCE = 4 };

// The share of time that may go to obstacles before steering starts.
static const double tolerated_waste = 0.15;
// Some programs always get through, since another bug may need the same traits.
static const double strongest_veto = 0.97;
// Averages go by roughly this many recent programs.
static const double memory = 200;

typedef struct {
    const char *name;
    Traits common;
    size_t hits;
    double waste; // the recent mean cost of the obstacle to a program with all the common traits
} Obstacle;

struct Steering {
    Arena *arena;
    VEC(Obstacle *) obstacles;
    Map by_name;
    size_t program_count, trait_counts[TRAIT_COUNT];
    double waste;    // the recent mean cost of all obstacles to a program
    double pressure; // from 0 to 1: rises while there is too much waste, and falls otherwise
};

static Bitset as_bitset(const Traits *traits) {
    return (Bitset){(uint64_t *)traits->words, COUNT_OF(traits->words)};
}

static bool includes(const Traits *whole, const Traits *part) {
    for (size_t i = 0; i < COUNT_OF(whole->words); i++)
        if (part->words[i] & ~whole->words[i])
            return false;
    return true;
}

Traits traits_of(const Module *program, ShapeSet shapes) {
    Traits traits = {{shapes}};
    FOR_EACH_NESTED_OP (op, program->root)
        bitset_add(as_bitset(&traits), SHAPE_COUNT + op->kind);
    return traits;
}

Steering *steering_new(Arena *arena) {
    Steering *steering = arena_make(arena, Steering);
    steering->arena = arena;
    return steering;
}

static Obstacle *meet(Steering *steering, const char *name, const Traits *traits) {
    Obstacle *obstacle = map_get(&steering->by_name, hash_string(name));
    if (!obstacle && steering->obstacles.count == MAX_OBSTACLES)
        return NULL;
    if (!obstacle) {
        obstacle = arena_make(steering->arena, Obstacle);
        *obstacle = (Obstacle){.name = string_copy(steering->arena, name), .common = *traits};
        map_put(steering->arena, &steering->by_name, hash_string(name), obstacle);
        vec_push(steering->arena, &steering->obstacles, obstacle);
    }
    obstacle->hits++;
    for (size_t i = 0; i < COUNT_OF(traits->words); i++)
        obstacle->common.words[i] &= traits->words[i];
    return obstacle;
}

static void average_in(double *mean, double sample, double span) {
    *mean += (sample - *mean) / span;
}

void steering_record(Steering *steering, const Traits *traits, const char *obstacle, double cost) {
    steering->program_count++;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        steering->trait_counts[trait] += bitset_has(as_bitset(traits), trait);
    const Obstacle *met = obstacle ? meet(steering, obstacle, traits) : NULL;
    FOR_EACH (Obstacle *, each, steering->obstacles)
        if (includes(traits, &each->common))
            average_in(&each->waste, each == met ? cost : 0, fmin(memory, 8.0 * each->hits));
    average_in(&steering->waste, obstacle ? cost : 0, memory);
    double step = steering->waste > tolerated_waste ? 1 / memory : -0.1 / memory;
    steering->pressure = fmin(1, fmax(0, steering->pressure + step));
}

// TRAIT_COUNT when even the rarest is in nearly every program, and so explains nothing.
static size_t rarest_trait(const Steering *steering, const Traits *traits) {
    size_t rarest = TRAIT_COUNT, least = steering->program_count - steering->program_count / 50;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
        if (bitset_has(as_bitset(traits), trait) && steering->trait_counts[trait] < least) {
            rarest = trait;
            least = steering->trait_counts[trait];
        }
    }
    return rarest;
}

bool steering_vetoes(const Steering *steering, const Traits *traits, Rng *rng,
                     Vocabulary *vocabulary) {
    for (size_t i = 0; steering->pressure > 0 && i < steering->obstacles.count; i++) {
        const Obstacle *obstacle = steering->obstacles.items[i];
        if (obstacle->hits < LEAST_EVIDENCE || !includes(traits, &obstacle->common))
            continue;
        // The chance that brings the waste on such programs down to what is tolerated.
        double chance = fmin(strongest_veto, 1 - tolerated_waste / (obstacle->waste + 1e-9));
        if (chance <= 0 || !rng_percent(rng, (unsigned)(100 * steering->pressure * chance)))
            continue;
        size_t cause = rarest_trait(steering, &obstacle->common);
        if (cause < SHAPE_COUNT)
            vocabulary->avoided |= SHAPE_BIT(cause);
        else if (cause < TRAIT_COUNT)
            vocabulary->ops.has[cause - SHAPE_COUNT] = false;
        if (cause < TRAIT_COUNT)
            return true;
    }
    return false;
}

const char *steering_worst_obstacle(const Steering *steering) {
    const Obstacle *worst = NULL;
    FOR_EACH (const Obstacle *, obstacle, steering->obstacles)
        if (!worst || obstacle->hits > worst->hits)
            worst = obstacle;
    return worst ? worst->name : NULL;
}
