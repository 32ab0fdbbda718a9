#include "campaign/board.h"

#include "os/clock.h"
#include "support/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

Board *board_new(Error *error) {
    Board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED || pipe2(board->messages, O_CLOEXEC) != 0) {
        fail(error, "cannot set up the workers: %s", strerror(errno));
        return NULL;
    }
    board->started = clock_seconds();
    return board;
}

double board_seconds(const Board *board) {
    return board->seconds_before + clock_seconds() - board->started;
}

static uint64_t key_of(const char *id) {
    return hash_string(id) | 1;
}

// The place that holds the key or, failing that, is free.
static Sighting *place_for(Board *board, uint64_t key) {
    for (size_t step = 0; step < MAX_SIGHTINGS; step++) {
        Sighting *place = &board->sightings[(key + step) % MAX_SIGHTINGS];
        if (place->key == key || !place->key)
            return place;
    }
    return NULL;
}

Sighting *board_find(Board *board, const char *id) {
    Sighting *place = place_for(board, key_of(id));
    return place && place->key == key_of(id) ? place : NULL;
}

Sighting *board_claim(Board *board, const char *id, bool is_known) {
    uint64_t key = key_of(id);
    Sighting *earlier = board_find(board, id);
    if (earlier && atomic_compare_exchange_strong(
                       &earlier->state, &(SightingState){SIGHTING_WITHDRAWN}, SIGHTING_IN_TRIAGE)) {
        board->finding_count += !is_known;
        return earlier;
    }
    for (Sighting *place; (place = place_for(board, key)) && place->key != key;) {
        if (atomic_compare_exchange_strong(&place->key, &(uint64_t){0}, key)) {
            snprintf(place->id, sizeof place->id, "%s", id);
            place->is_known = is_known;
            board->finding_count += !is_known;
            return place;
        }
    }
    return NULL;
}

void board_conclude(Board *board, Sighting *sighting, SightingState state) {
    sighting->state = state;
    if (state == SIGHTING_SETTLED)
        board->settled_count += !sighting->is_known;
    else
        board->finding_count -= !sighting->is_known;
}

void board_say(const Board *board, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vdprintf(board->messages[1], format, arguments);
    va_end(arguments);
}

void board_fail(Board *board, const Error *error) {
    if (!atomic_exchange(&board->has_failed, true))
        board->error = *error;
}
