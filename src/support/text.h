// Strings in an arena, and a buffer for building them.
#pragma once

#include "support/vec.h"

#include <stdarg.h>
#include <stdbool.h>

// `(Text){.arena = arena}` is empty.
typedef struct {
    Arena *arena;
    char *chars;
    size_t length, capacity;
} Text;

// Makes room for `size` more bytes and a terminator.
void text_reserve(Text *text, size_t size);
void text_add_bytes(Text *text, const char *bytes, size_t size);

// The writers' time goes into these two, on strings too short to be worth a call to the C library.
static inline void text_add_char(Text *text, char c) {
    if (text->length + 1 >= text->capacity)
        text_reserve(text, 1);
    char *end = text->chars + text->length++;
    end[0] = c;
    end[1] = '\0';
}

static inline void text_add(Text *text, const char *string) {
    enum { SHORT = 32 };
    if (text->length + SHORT >= text->capacity)
        text_reserve(text, SHORT);
    char *end = text->chars + text->length;
    size_t size = 0;
    for (; size < SHORT && string[size]; size++)
        end[size] = string[size];
    if (size == SHORT) {
        text_add_bytes(text, string, strlen(string));
        return;
    }
    end[size] = '\0';
    text->length += size;
}

void text_add_int(Text *text, int64_t number);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(Text *text, const char *format, va_list arguments);
// Never NULL, and always terminated.
const char *text_string(const Text *text);

char *string_copy(Arena *arena, const char *string);
char *string_slice(Arena *arena, const char *start, size_t length);
const char *string_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
const char *string_join(Arena *arena, StringList parts, const char *separator);
// Splits at any of `separators`, and leaves out empty parts.
StringList string_split(Arena *arena, const char *string, const char *separators);
// The candidate that `misspelt` most likely stands for, or NULL when none is close.
const char *string_nearest(Arena *arena, const char *misspelt, StringList candidates);

static inline bool string_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static inline bool string_starts_with(const char *string, const char *prefix) {
    // Most calls end at the first character, which is too soon for strncmp to pay.
    while (*prefix && *prefix == *string)
        prefix++, string++;
    return !*prefix;
}

bool string_ends_with(const char *string, const char *suffix);
bool string_is_among(const char *string, StringList list);

static inline const char *plural(size_t count, const char *one, const char *several) {
    return count == 1 ? one : several;
}
