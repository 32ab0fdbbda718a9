#include "campaign/frontier.h"

#include "support/vec.h"

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_PICKS = 100,        // after so many, a program weighs a quarter of what it did
    PICKS_PER_WEIGHING = 128, // weights change slowly, and there may be thousands
    WEIGHT_OF_NONE = 100,     // of picking no program
    USUAL_OPS = 30,
    COST_OF_NO_VERDICT = 4,
};

typedef struct {
    FrontierProgram *program;
    double priority;
    size_t picks;
    double weight_so_far; // of this program and those before it
} Entry;

struct Frontier {
    Arena *arena;
    VEC(Entry) entries;
    size_t picks_until_weighing;
};

Frontier *frontier_new(Arena *arena) {
    Frontier *frontier = arena_make(arena, Frontier);
    frontier->arena = arena;
    return frontier;
}

void frontier_close(Frontier *frontier) {
    FOR_EACH (Entry, entry, frontier->entries)
        free(entry.program->text);
}

FrontierProgram *frontier_add(Frontier *frontier, const char *text, Discovery discovery) {
    double cost = fmax(1, (double)discovery.ops) / USUAL_OPS;
    if (discovery.lacks_verdict)
        cost *= COST_OF_NO_VERDICT;
    double priority =
        pow((double)discovery.effort, 2) * log2(1 + (double)discovery.new_coverage) / pow(cost, 3);
    if (priority == 0)
        return NULL;
    FrontierProgram *program = arena_make(frontier->arena, FrontierProgram);
    *program = (FrontierProgram){.ops = discovery.ops};
    frontier_program_set_text(program, text);
    vec_push(frontier->arena, &frontier->entries, (Entry){program, .priority = priority});
    frontier->picks_until_weighing = 0;
    return program;
}

// A weight falls with the square of the picks, so a new program soon catches up with the others.
// In the long run picks are then in proportion to the cube root of the priority. That makes them
// inverse to a program's size, and a large program gets no more time than a small one.
static void weigh(Frontier *frontier) {
    double total = 0;
    for (size_t i = 0; i < frontier->entries.count; i++) {
        Entry *entry = &frontier->entries.items[i];
        double age = (double)(FIRST_PICKS + entry->picks);
        entry->weight_so_far = total += entry->priority / (age * age);
    }
    frontier->picks_until_weighing = PICKS_PER_WEIGHING;
}

FrontierProgram *frontier_pick(Frontier *frontier, Rng *rng) {
    Entry *entries = frontier->entries.items;
    size_t count = frontier->entries.count;
    if (!count)
        return NULL;
    if (!frontier->picks_until_weighing)
        weigh(frontier);
    frontier->picks_until_weighing--;

    double fraction = (double)rng_below(rng, UINT32_MAX) / UINT32_MAX;
    double ticket = fraction * (entries[count - 1].weight_so_far + WEIGHT_OF_NONE);
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (entries[middle].weight_so_far <= ticket)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == count)
        return NULL;
    entries[low].picks++;
    return entries[low].program;
}
