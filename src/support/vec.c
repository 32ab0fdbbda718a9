#include "support/vec.h"

void *vec_grow(Arena *arena, const void *items, size_t count, size_t *capacity, size_t item_size) {
    *capacity = count ? 2 * count : 2;
    void *larger = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}
