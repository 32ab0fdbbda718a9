#include "support/arena.h"

#include <stdlib.h>
#include <string.h>

#ifndef __has_feature // gcc has it from 14 on
#define __has_feature(feature) 0
#endif

// A poisoned gap after each allocation lets the sanitizer see an overflow.
#if __has_feature(address_sanitizer) || defined __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { GAP = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION ASAN_POISON_MEMORY_REGION
enum { GAP = 0 };
#endif

enum { CHUNK_SIZE = 32 * 1024, ALIGNMENT = 8 };

typedef struct Chunk {
    struct Chunk *older;
    size_t size, used;
    char bytes[];
} Chunk;

struct Arena {
    Chunk *newest;
    Chunk *spare; // empty chunks of the usual size
    Arena *inner, *next_inner;
};

static void *checked(void *allocation) {
    if (!allocation)
        abort();
    return allocation;
}

__attribute__((noinline)) static void add_chunk(Arena *arena, size_t needed) {
    Chunk *chunk = arena->spare;
    if (chunk && needed <= CHUNK_SIZE) {
        arena->spare = chunk->older;
    } else {
        size_t size = needed > CHUNK_SIZE ? needed : CHUNK_SIZE;
        chunk = checked(calloc(1, sizeof *chunk + size));
        chunk->size = size;
        arena_poison(chunk->bytes, size);
    }
    chunk->used = 0;
    chunk->older = arena->newest;
    arena->newest = chunk;
}

static void free_chunks(Chunk *chunk) {
    while (chunk) {
        Chunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

Arena *arena_new(void) {
    return checked(calloc(1, sizeof(Arena)));
}

Arena *arena_new_in(Arena *outer) {
    Arena *arena = arena_new();
    arena->next_inner = outer->inner;
    return outer->inner = arena;
}

static void free_inner(Arena *outer) {
    while (outer->inner) {
        Arena *arena = outer->inner;
        outer->inner = arena->next_inner;
        arena_free(arena);
    }
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    free_inner(arena);
    free_chunks(arena->newest);
    free_chunks(arena->spare);
    free(arena);
}

void arena_reset(Arena *arena) {
    free_inner(arena);
    while (arena->newest) {
        Chunk *chunk = arena->newest;
        arena->newest = chunk->older;
        if (chunk->size > CHUNK_SIZE) {
            free(chunk);
            continue;
        }
        // Zeroing in one sweep is much cheaper than for each allocation.
        ASAN_UNPOISON_MEMORY_REGION(chunk->bytes, chunk->used);
        memset(chunk->bytes, 0, chunk->used);
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->used);
        chunk->older = arena->spare;
        arena->spare = chunk;
    }
}

void arena_trim(Arena *arena) {
    free_chunks(arena->spare);
    arena->spare = NULL;
    for (Arena *inner = arena->inner; inner; inner = inner->next_inner)
        arena_trim(inner);
}

void *arena_alloc(Arena *arena, size_t size) {
    size_t padded = (size + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->newest || padded > arena->newest->size - arena->newest->used)
        add_chunk(arena, padded);
    char *allocation = arena->newest->bytes + arena->newest->used;
    arena->newest->used += padded;
    ASAN_UNPOISON_MEMORY_REGION(allocation, size);
    return allocation;
}

void arena_poison(const void *allocation, size_t size) {
    ASAN_POISON_MEMORY_REGION(allocation, size);
}
