// A byte-level fuzz target for the reader: no text may crash it, and whatever it accepts must be
// written as text that it reads back to the same.
#include "text/mlir.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(Arena *arena, Chunk chunk, bool self_contained) {
    Error error;
    const Module *module =
        mlir_load(arena, chunk, &(Reading){.self_contained = self_contained}, &error);
    if (!module)
        return;
    const char *text = mlir_write(arena, module);
    const Module *again = mlir_load(arena, chunk_of(text), NULL, &error);
    if (again && string_equal(mlir_write(arena, again), text))
        return;
    fprintf(stderr, "%s%s\nASSERTION FAILED: irfuzz: what was written does not read back\n", text,
            again ? "It changes." : error.message);
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    ChunkList chunks = mlir_split(arena, (Chunk){(const char *)data, size, 1});
    FOR_EACH (Chunk, chunk, chunks) {
        check_round_trip(arena, chunk, false);
        check_round_trip(arena, chunk, true);
    }
    arena_free(arena);
    return 0;
}
