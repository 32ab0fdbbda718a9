// The loop of the commands that go through files chunk by chunk.
#pragma once

#include "cli/cli.h"
#include "findings/constructs.h"

#include <stdio.h>

typedef struct {
    Arena *arena;     // for this chunk alone
    Subject *subject; // NULL when there is neither a pass nor a tool
    const char *name; // the file, and the line if the file has several chunks
    size_t number;    // within the file
    Chunk chunk;
    Input input;
} Visit;

typedef ExitStatus ChunkAction(const Visit *visit, const Arguments *arguments, void *context);

// The worst status of all, where a finding outweighs an error in another chunk.
ExitStatus for_each_chunk(Arena *arena, const Arguments *arguments, ChunkAction *action,
                          void *context);

// Prints `name: kind: signature`, and the evidence.
void print_failure(FILE *stream, const char *name, const Verdict *verdict);
