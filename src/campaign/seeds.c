#include "campaign/seeds.h"

#include "findings/triage.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "support/hash.h"

enum { SKIP_STRAY_FILE = INPUT_BREAKS_TOOL + 1, SKIP_REASON_COUNT };

static const char *const reasons[SKIP_REASON_COUNT] = {
    [INPUT_MALFORMED] = "not valid",
    [INPUT_NEEDS_TOOL] = "in syntax that only an mlir-opt given as -tool can convert",
    [INPUT_TOO_LARGE] = "past a limit",
    [INPUT_REJECTED] = "rejected by the tool",
    [INPUT_BREAKS_TOOL] = "on which the tool fails with no pass",
    [SKIP_STRAY_FILE] = "not MLIR",
};

typedef struct {
    Arena *arena, *scratch;
    Subject *subject;
    Seeds *seeds;
    Map texts;
    size_t loaded;
    struct {
        size_t count;
        const char *example;
    } skipped[SKIP_REASON_COUNT];
} Loader;

static void skip(Loader *loader, size_t reason, const char *example) {
    if (!loader->skipped[reason].count++)
        loader->skipped[reason].example = string_copy(loader->arena, example);
}

static void keep(Loader *loader, const Module *program) {
    if (!module_body(program)->first)
        return;
    loader->loaded++;
    const char *text = mlir_write(loader->scratch, program);
    if (map_add(loader->arena, &loader->texts, hash_string(text)))
        vec_push(loader->arena, &loader->seeds->programs, string_copy(loader->arena, text));
}

// Any file may be a program, since engines name theirs by a hash. But only one that looks like MLIR
// is worth the tool's time, or a complaint.
static void load_file(Loader *loader, const char *path) {
    bool is_named_mlir = strcasestr(path_last_name(path), ".mlir");
    ChunkList chunks;
    Error error;
    if (!input_read_chunks(loader->scratch, path, &chunks, &error)) {
        skip(loader, is_named_mlir ? INPUT_TOO_LARGE : SKIP_STRAY_FILE, error.message);
        return;
    }
    FOR_EACH (Chunk, chunk, chunks) {
        bool is_mlir = is_named_mlir || chunk_is_bytecode(chunk);
        Source source = {path, is_mlir ? loader->subject->target : NULL, .self_contained = true};
        Input input = input_load(loader->scratch, &source, chunk);
        if (input.program) {
            keep(loader, input.program);
        } else if (!is_mlir) {
            skip(loader, SKIP_STRAY_FILE, path);
            return;
        } else {
            skip(loader, input.status, input.error.message);
        }
        if (input.status == INPUT_BREAKS_TOOL && !chunk_is_bytecode(chunk)) {
            const char *text = string_slice(loader->arena, chunk.text, chunk.length);
            vec_push(loader->arena, &loader->seeds->failures,
                     triage_unreadable(loader->subject, loader->arena, text, &input.run));
        }
    }
}

static const char *summarize(const Loader *loader, size_t file_count) {
    size_t skipped = 0;
    Text details = {.arena = loader->arena};
    for (size_t reason = 0; reason < SKIP_REASON_COUNT; reason++) {
        skipped += loader->skipped[reason].count;
        if (loader->skipped[reason].count)
            text_printf(&details, "\n  %zu %s, such as\n    %s", loader->skipped[reason].count,
                        reasons[reason], loader->skipped[reason].example);
    }
    return string_printf(loader->arena, "seeds: loaded %zu %s from %zu %s, skipped %zu%s",
                         loader->loaded, plural(loader->loaded, "chunk", "chunks"), file_count,
                         plural(file_count, "file", "files"), skipped, text_string(&details));
}

bool seeds_load(Arena *arena, Subject *subject, StringList paths, Seeds *seeds, Error *error) {
    StringList files = {0};
    FOR_EACH (const char *, path, paths)
        if (!folder_find_files(arena, path, &files, error))
            return false;
    Loader loader = {.arena = arena, .scratch = arena_new(), .subject = subject, .seeds = seeds};
    for (size_t i = 0; i < files.count && !interrupted(); i++) {
        load_file(&loader, files.items[i]);
        arena_reset(loader.scratch);
    }
    arena_free(loader.scratch);
    seeds->summary = summarize(&loader, files.count);
    return true;
}
