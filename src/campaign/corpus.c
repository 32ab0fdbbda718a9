#include "campaign/corpus.h"

#include "os/file.h"
#include "support/hash.h"
#include "text/mlir.h"

#include <inttypes.h>

const char *corpus_folder(Arena *arena, const char *out) {
    return path_join(arena, out, "corpus");
}

static const char *name_for(Arena *arena, uint64_t hash) {
    return string_printf(arena, "%016" PRIx64 ".mlir", hash);
}

const char *corpus_entry_name(Arena *arena, const char *text) {
    return name_for(arena, hash_string(text));
}

static const char *path_for(Arena *arena, const char *out, uint64_t hash) {
    return path_join(arena, corpus_folder(arena, out), name_for(arena, hash));
}

// Users may drop files of their own in there; one that is no text is passed over.
static void add_text(Arena *arena, StringList *texts, const char *path) {
    Error error;
    const char *text = file_read_text(arena, path, MLIR_MAX_BYTES, &error);
    if (text)
        vec_push(arena, texts, text);
}

bool corpus_read(Arena *arena, const char *out, StringList *texts, Error *error) {
    StringList files = {0};
    if (!folder_find_files(arena, corpus_folder(arena, out), &files, error))
        return false;
    FOR_EACH (const char *, file, files)
        add_text(arena, texts, file);
    return true;
}

bool corpus_add(Arena *scratch, const char *out, Board *board, const char *text, Error *error) {
    uint64_t hash = hash_string(text);
    const char *path = path_for(scratch, out, hash);
    if (path_exists(path))
        return true;
    if (!file_write(path, text, error))
        return false;
    board->corpus_size++;
    board->corpus_news[board->corpus_news_count++ % CORPUS_NEWS_SIZE] = hash;
    return true;
}

bool corpus_note(CorpusReader *reader, const char *text) {
    return map_add(reader->arena, &reader->seen, hash_string(text));
}

StringList corpus_news(CorpusReader *reader, Arena *arena, const char *out, const Board *board) {
    StringList texts = {0};
    for (; reader->position < board->corpus_news_count; reader->position++) {
        uint64_t hash = board->corpus_news[reader->position % CORPUS_NEWS_SIZE];
        if (!map_get(&reader->seen, hash))
            add_text(arena, &texts, path_for(arena, out, hash));
    }
    return texts;
}
