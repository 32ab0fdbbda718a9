// Growable arrays in an arena. A zeroed one is empty. The macros evaluate `vec` more than once.
#pragma once

#include "support/arena.h"

#include <stdint.h>
#include <string.h>

#define VEC(T)                                                                                     \
    struct {                                                                                       \
        T *items;                                                                                  \
        size_t count, capacity;                                                                    \
    }

#define vec_push(arena, vec, ...)                                                                  \
    do {                                                                                           \
        if ((vec)->count >= (vec)->capacity)                                                       \
            (vec)->items = vec_grow(arena, (vec)->items, (vec)->count, &(vec)->capacity,           \
                                    sizeof *(vec)->items);                                         \
        (vec)->items[(vec)->count] = __VA_ARGS__;                                                  \
        (vec)->count++;                                                                            \
    } while (0)

#define vec_insert(arena, vec, at, item)                                                           \
    do {                                                                                           \
        size_t vec_at = (at);                                                                      \
        vec_push(arena, vec, item);                                                                \
        memmove((vec)->items + vec_at + 1, (vec)->items + vec_at,                                  \
                ((vec)->count - vec_at - 1) * sizeof *(vec)->items);                               \
        (vec)->items[vec_at] = (item);                                                             \
    } while (0)

#define vec_remove(vec, at)                                                                        \
    do {                                                                                           \
        size_t vec_at = (at);                                                                      \
        memmove((vec)->items + vec_at, (vec)->items + vec_at + 1,                                  \
                (--(vec)->count - vec_at) * sizeof *(vec)->items);                                 \
    } while (0)

#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])

// Declares `item` for each element, those pushed meanwhile too. `break` and `continue` work.
#define FOR_EACH(T, item, vec)                                                                     \
    for (size_t item##_at = 0, item##_go = 1; item##_go && item##_at < (vec).count;                \
         item##_at++, item##_go = !item##_go)                                                      \
        for (T item = (vec).items[item##_at]; item##_go; item##_go = 0)

// A list written in place, which lives as long as the enclosing block.
#define VEC_OF(List, T, ...) ((List){(T[]){__VA_ARGS__}, sizeof((T[]){__VA_ARGS__}) / sizeof(T), 0})

typedef VEC(const char *) StringList;
#define STRINGS(...) VEC_OF(StringList, const char *, __VA_ARGS__)

void *vec_grow(Arena *arena, const void *items, size_t count, size_t *capacity, size_t item_size);
