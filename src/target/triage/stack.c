#include "target/triage/stack.h"

#include "os/file.h"
#include "support/hash.h"
#include "support/map.h"
#include "target/binary.h"
#include "target/triage/wording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SHOWN_FRAMES = 24, MAX_LOG_LINES = 2000, PAGE_OFFSET_MASK = 0xfff };

struct Symbolizer {
    Arena *arena;
    Map binaries; // by path
    Map frames;   // a Stack, by path and offset
    VEC(Binary *) opened;
};

Symbolizer *symbolizer_new(void) {
    Arena *arena = arena_new();
    Symbolizer *symbolizer = arena_make(arena, Symbolizer);
    symbolizer->arena = arena;
    return symbolizer;
}

void symbolizer_free(Symbolizer *symbolizer) {
    FOR_EACH (Binary *, binary, symbolizer->opened)
        binary_close(binary);
    arena_free(symbolizer->arena);
}

// From an address to frames

static Binary *binary_named(Symbolizer *symbolizer, const char *path) {
    Binary *binary = map_get(&symbolizer->binaries, hash_string(path));
    if (!binary && (binary = binary_open(path))) {
        map_put(symbolizer->arena, &symbolizer->binaries, hash_string(path), binary);
        vec_push(symbolizer->arena, &symbolizer->opened, binary);
    }
    return binary;
}

static Stack look_up(Symbolizer *symbolizer, const char *path, uint64_t offset) {
    Arena *arena = symbolizer->arena;
    const char *module = string_copy(arena, path);
    const char *address = string_printf(arena, "%s+0x%" PRIx64, path_last_name(path), offset);
    Binary *binary = binary_named(symbolizer, path);
    SourcePlaces places = binary ? binary_places(binary, arena, offset) : (SourcePlaces){0};
    Stack frames = {0};
    FOR_EACH (SourcePlace, place, places) {
        const char *name = plain_function_name(arena, place.function);
        const char *where =
            place.file ? string_printf(arena, "%s:%d", path_last_name(place.file), place.line)
                       : address;
        vec_push(arena, &frames,
                 (Frame){name, module, place.file ? place.file : "",
                         string_printf(arena, "%s (%s)", name, where)});
    }
    if (!frames.count) {
        uint64_t start = binary ? binary_function_at(binary, offset).start : offset;
        const char *name = string_printf(arena, "%s+0x%" PRIx64, path_last_name(path), start);
        vec_push(arena, &frames, (Frame){name, module, "", address});
    }
    return frames;
}

static Stack frames_at(Symbolizer *symbolizer, const char *path, uint64_t offset) {
    uint64_t key = hash_combine(hash_string(path), offset);
    Stack *frames = map_get(&symbolizer->frames, key);
    if (!frames) {
        frames = arena_make(symbolizer->arena, Stack);
        *frames = look_up(symbolizer, path, offset);
        map_put(symbolizer->arena, &symbolizer->frames, key, frames);
    }
    return *frames;
}

// From a line to frames

static const char *last_occurrence(const char *text, const char *part) {
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, part)); at++)
        last = at;
    return last;
}

static Stack single_frame(Arena *arena, Frame frame) {
    Stack frames = {0};
    vec_push(arena, &frames, frame);
    return frames;
}

// What follows the address in `#3 0x7f1234 (/lib/libMLIR.so+0x1234)`, or in
// `#3 0x7f1234 in name(int) file.cpp:12:3`.
static Stack read_numbered_frame(Symbolizer *symbolizer, Arena *arena, const char *rest) {
    const char *plus = last_occurrence(rest, "+0x");
    if (*rest == '(' && plus && !string_starts_with(rest, "(anonymous"))
        return frames_at(symbolizer, string_slice(arena, rest + 1, (size_t)(plus - rest - 1)),
                         strtoull(plus + 1, NULL, 16));
    rest += string_starts_with(rest, "in ") ? 3 : 0;
    const char *place = last_occurrence(rest, plus ? " (/" : " ");
    bool has_place = place && strpbrk(place, "/.");
    const char *name = has_place ? string_slice(arena, rest, (size_t)(place - rest)) : rest;
    const char *module =
        has_place && plus > place ? string_slice(arena, place + 2, (size_t)(plus - place - 2)) : "";
    return single_frame(arena, (Frame){plain_function_name(arena, name), module, "", rest});
}

// LLVM with no symbolizer prints `3  libLLVM.so 0x7f1234 name(int) + 12`, and no offset. Only the
// place within a page survives address randomisation.
static Stack read_bare_frame(Arena *arena, const char *module, uint64_t address, const char *rest) {
    const char *plus = last_occurrence(rest, " + ");
    const char *name =
        plus ? plain_function_name(arena, string_slice(arena, rest, (size_t)(plus - rest)))
             : string_printf(arena, "%s+0x...%03" PRIx64, module, address & PAGE_OFFSET_MASK);
    return single_frame(arena, (Frame){name, string_copy(arena, module), "", name});
}

// Empty when the line is no frame.
static Stack read_frame(Symbolizer *symbolizer, Arena *arena, const char *line) {
    uint64_t address;
    char module[256];
    int rest = 0;
    if (sscanf(line, " #%*u 0x%" SCNx64 " %n", &address, &rest) == 1 && rest)
        return read_numbered_frame(symbolizer, arena, line + rest);
    if (sscanf(line, "%*u %255s 0x%" SCNx64 " %n", module, &address, &rest) == 2 && rest)
        return read_bare_frame(arena, module, address, line + rest);
    return (Stack){0};
}

// From a log to stacks

static void show_stack(Text *text, Stack stack) {
    size_t shown = 0;
    FOR_EACH (Frame, frame, stack) {
        if (is_runtime_library(frame.module) || is_dying_function(frame.function))
            continue;
        if (shown == MAX_SHOWN_FRAMES) {
            text_add(text, "  ...\n");
            break;
        }
        text_printf(text, "  #%zu %s\n", shown++, frame.shown);
    }
}

static bool is_boilerplate(const char *line) {
    return contains_any(line, STRINGS("PLEASE submit a bug report", "Stack dump without symbol",
                                      "Program arguments:", "=========", "DEADLYSIGNAL",
                                      "can not provide additional info", "==ABORTING"));
}

// What a sanitizer prints from here on is about its own shadow memory.
static bool ends_report(const char *line) {
    return string_starts_with(line, "SUMMARY: ") || string_starts_with(line, "Shadow bytes");
}

static void end_stack(DeathLog *death, Text *text, Stack *stack, const char *heading) {
    if (!stack->count)
        return;
    if (!death->died.count)
        death->died = *stack;
    else if (strstr(heading, "freed by"))
        death->freed = *stack;
    show_stack(text, *stack);
    *stack = (Stack){0};
}

DeathLog death_log_read(Symbolizer *symbolizer, Arena *arena, const char *log) {
    DeathLog death = {0};
    Text text = {.arena = arena};
    StringList lines = string_split(arena, log, "\n");
    Stack stack = {0};
    const char *heading = "";
    bool is_skipping = false;
    for (size_t i = lines.count > MAX_LOG_LINES ? lines.count - MAX_LOG_LINES : 0; i < lines.count;
         i++) {
        const char *line = lines.items[i];
        Stack frames = read_frame(symbolizer, arena, line);
        FOR_EACH (Frame, frame, frames)
            vec_push(arena, &stack, frame);
        if (frames.count)
            continue;
        end_stack(&death, &text, &stack, heading);
        heading = line;
        is_skipping = (is_skipping || ends_report(line)) && !strstr(line, "freed by");
        if (!is_skipping && !is_boilerplate(line))
            text_printf(&text, "%s\n", line);
    }
    end_stack(&death, &text, &stack, heading);
    death.text = text_string(&text);
    return death;
}
