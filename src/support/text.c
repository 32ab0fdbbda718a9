#include "support/text.h"

#include <stdio.h>

void text_reserve(Text *text, size_t size) {
    if (text->length + size < text->capacity)
        return;
    text->capacity = 2 * (text->length + size) + 32;
    text->chars = memcpy(arena_alloc(text->arena, text->capacity), text_string(text), text->length);
}

// Returns where `size` more bytes go.
static char *extend(Text *text, size_t size) {
    text_reserve(text, size);
    text->length += size;
    text->chars[text->length] = '\0';
    return text->chars + text->length - size;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    memcpy(extend(text, size), bytes, size);
}

// Writers call this for every value's name, where printf would take most of their time.
void text_add_int(Text *text, int64_t number) {
    char digits[21] = {0};
    size_t start = sizeof digits - 1;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        digits[--start] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        text_add_char(text, '-');
    text_add(text, digits + start);
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(text, size), size + 1, format, again);
    va_end(again);
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->chars ? text->chars : "";
}

char *string_slice(Arena *arena, const char *start, size_t length) {
    return memcpy(arena_alloc(arena, length + 1), start, length);
}

char *string_copy(Arena *arena, const char *string) {
    return string_slice(arena, string, strlen(string));
}

const char *string_printf(Arena *arena, const char *format, ...) {
    Text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return text_string(&text);
}

const char *string_join(Arena *arena, StringList parts, const char *separator) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < parts.count; i++) {
        text_add(&text, i ? separator : "");
        text_add(&text, parts.items[i]);
    }
    return text_string(&text);
}

StringList string_split(Arena *arena, const char *string, const char *separators) {
    StringList parts = {0};
    while (*(string += strspn(string, separators))) {
        size_t length = strcspn(string, separators);
        vec_push(arena, &parts, string_slice(arena, string, length));
        string += length;
    }
    return parts;
}

bool string_ends_with(const char *string, const char *suffix) {
    size_t length = strlen(string), suffix_length = strlen(suffix);
    return length >= suffix_length && string_equal(string + length - suffix_length, suffix);
}

bool string_is_among(const char *string, StringList list) {
    FOR_EACH (const char *, member, list)
        if (string_equal(member, string))
            return true;
    return false;
}

// Levenshtein's distance, a row at a time.
static size_t edit_distance(Arena *arena, const char *a, const char *b) {
    size_t width = strlen(b);
    size_t *row = arena_array(arena, size_t, width + 1);
    for (size_t j = 0; j <= width; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= width; j++) {
            size_t replaced = diagonal + (*a != b[j - 1]);
            size_t shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = replaced < shifted ? replaced : shifted;
        }
    }
    return row[width];
}

const char *string_nearest(Arena *arena, const char *misspelt, StringList candidates) {
    const char *nearest = NULL;
    size_t least = strlen(misspelt) / 2 + 2;
    FOR_EACH (const char *, candidate, candidates) {
        size_t distance = edit_distance(arena, misspelt, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}
