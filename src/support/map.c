#include "support/map.h"

typedef struct MapEntry {
    uint64_t key;
    const void *value; // NULL in a free entry
} MapEntry;

// Fibonacci hashing, then linear probing.
static MapEntry *entry_for(const Map *map, uint64_t key) {
    size_t mask = map->capacity - 1;
    size_t at = (key * 0x9e3779b97f4a7c15U >> 32) & mask;
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static void grow(Arena *arena, Map *map) {
    Map old = *map;
    map->capacity = old.capacity ? 4 * old.capacity : 16;
    map->entries = arena_array(arena, MapEntry, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].value)
            *entry_for(map, old.entries[i].key) = old.entries[i];
}

void *map_get(const Map *map, uint64_t key) {
    return map->count ? (void *)entry_for(map, key)->value : NULL;
}

void map_put(Arena *arena, Map *map, uint64_t key, const void *value) {
    if (4 * map->count >= 3 * map->capacity)
        grow(arena, map);
    MapEntry *entry = entry_for(map, key);
    map->count += !entry->value;
    *entry = (MapEntry){key, value};
}

bool map_add(Arena *arena, Map *map, uint64_t key) {
    if (map_get(map, key))
        return false;
    map_put(arena, map, key, "");
    return true;
}
