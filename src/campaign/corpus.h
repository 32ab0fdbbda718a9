// The campaign's corpus folder: one program a file, named by the hash of its text.
#pragma once

#include "campaign/board.h"

const char *corpus_folder(Arena *arena, const char *out);
const char *corpus_entry_name(Arena *arena, const char *text);

// The texts of all entries.
bool corpus_read(Arena *arena, const char *out, StringList *texts, Error *error);
// Saves an entry unless it is there already, and tells the other workers of it.
bool corpus_add(Arena *scratch, const char *out, Board *board, const char *text, Error *error);

// A worker's place in the board's news of the corpus.
typedef struct {
    Arena *arena;
    size_t position;
    Map seen;
} CorpusReader;

// False when this worker has had the text before.
bool corpus_note(CorpusReader *reader, const char *text);
// The entries that other workers have added since the last call.
StringList corpus_news(CorpusReader *reader, Arena *arena, const char *out, const Board *board);
