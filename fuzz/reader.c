// A byte-level fuzz target for the reader: no text may crash it, and whatever it accepts must be
// written as text that it reads back to the same.
#include "text/mlir.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef const char *Write(Arena *arena, const Module *module);

static void check_reads_back(Arena *arena, const Module *module, Write *write) {
    Error error;
    const char *text = write(arena, module);
    const Module *again = mlir_load(arena, chunk_of(text), NULL, &error);
    if (again && string_equal(write(arena, again), text))
        return;
    fprintf(stderr, "%sThis reads as:\n%s\n", text, again ? write(arena, again) : error.message);
    fputs("ASSERTION FAILED: irfuzz: what was written does not read back\n", stderr);
    abort();
}

static void check_chunk(Arena *arena, Chunk chunk) {
    Error error;
    const Module *module = mlir_load(arena, chunk, NULL, &error);
    if (!module)
        return;
    check_reads_back(arena, module, mlir_write);
    check_reads_back(arena, module, mlir_write_generic);
    if ((module = mlir_load(arena, chunk, &(Reading){.self_contained = true}, &error)))
        check_reads_back(arena, module, mlir_write);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    ChunkList chunks = mlir_split(arena, (Chunk){(const char *)data, size, 1});
    FOR_EACH (Chunk, chunk, chunks)
        check_chunk(arena, chunk);
    arena_free(arena);
    return 0;
}
