// A hash table in an arena, from 64-bit keys to pointers. A zeroed one is empty. A string's key is
// its hash. There is no iteration, so nothing can depend on the order of addresses.
#pragma once

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    struct MapEntry *entries;
    size_t count, capacity;
} Map;

#define KEY_OF(pointer) ((uint64_t)(uintptr_t)(pointer))

// NULL when the key is absent.
void *map_get(const Map *map, uint64_t key);
// `value` must not be NULL.
void map_put(Arena *arena, Map *map, uint64_t key, const void *value);
// Uses the map as a set. True when the key is new.
bool map_add(Arena *arena, Map *map, uint64_t key);
