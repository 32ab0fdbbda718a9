#include "campaign/frontier.h"

#include "support/text.h"
#include "support/vec.h"

#include <math.h>

enum {
    TRIAL_PICKS = 100,        // after so many, a program weighs a quarter of what it did
    PICKS_PER_WEIGHING = 128, // weights change slowly, and there may be thousands
    WEIGHT_OF_NONE = 100,
    USUAL_OPS = 30,
};

typedef struct {
    const char *text;
    double promise;
    size_t picks;
    double weight_so_far; // of this program and those before it
} Pioneer;

struct Frontier {
    Arena *arena;
    VEC(Pioneer) pioneers;
    size_t picks_until_weighing;
};

Frontier *frontier_new(Arena *arena) {
    Frontier *frontier = arena_make(arena, Frontier);
    frontier->arena = arena;
    return frontier;
}

void frontier_add(Frontier *frontier, const char *text, Discovery discovery) {
    double promise = pow((double)discovery.effort, 2) * log2(1 + (double)discovery.new_coverage) /
                     pow(fmax(1, (double)discovery.ops) / USUAL_OPS, 3);
    if (promise == 0)
        return;
    vec_push(frontier->arena, &frontier->pioneers,
             (Pioneer){string_copy(frontier->arena, text), .promise = promise});
    frontier->picks_until_weighing = 0;
}

// In the long run a program's picks go with the cube root of its promise, so that a large one
// gets no more time than a small one. A new one catches up fast.
static void weigh(Frontier *frontier) {
    double total = 0;
    for (size_t i = 0; i < frontier->pioneers.count; i++) {
        Pioneer *pioneer = &frontier->pioneers.items[i];
        double wear = (double)(TRIAL_PICKS + pioneer->picks);
        pioneer->weight_so_far = total += pioneer->promise / (wear * wear);
    }
    frontier->picks_until_weighing = PICKS_PER_WEIGHING;
}

const char *frontier_pick(Frontier *frontier, Rng *rng) {
    Pioneer *pioneers = frontier->pioneers.items;
    size_t count = frontier->pioneers.count;
    if (!count)
        return NULL;
    if (!frontier->picks_until_weighing)
        weigh(frontier);
    frontier->picks_until_weighing--;

    double fraction = (double)rng_below(rng, UINT32_MAX) / UINT32_MAX;
    double ticket = fraction * (pioneers[count - 1].weight_so_far + WEIGHT_OF_NONE);
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (pioneers[middle].weight_so_far <= ticket)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == count)
        return NULL;
    pioneers[low].picks++;
    return pioneers[low].text;
}
