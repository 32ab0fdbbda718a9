#include "reduce/sweep.h"

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t half(size_t count) {
    return count > 1 ? count / 2 : 1;
}

bool sweep_goes_on(Sweep *sweep) {
    if (sweep->position >= sweep->count)
        return false;
    sweep->chunk = smaller(sweep->chunk, sweep->count - sweep->position);
    return true;
}

void sweep_on_success(Sweep *sweep, size_t new_count) {
    sweep->count = new_count;
    sweep->streak += sweep->chunk;
    sweep->suspects -= smaller(sweep->suspects, sweep->chunk);
    sweep->chunk = sweep->suspects ? half(sweep->suspects) : 2 * sweep->chunk;
}

void sweep_on_failure(Sweep *sweep) {
    if (sweep->chunk > 1) {
        sweep->suspects = sweep->chunk;
        sweep->chunk = half(sweep->chunk);
    } else {
        sweep->position++;
        sweep->chunk = half(sweep->streak);
        sweep->suspects = sweep->streak = 0;
    }
}
