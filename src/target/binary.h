// An ELF file's functions: where they are, from its unwind table, and what they are called.
// Addresses are as linked.
#pragma once

#include "support/vec.h"

#include <stdbool.h>

typedef struct Binary Binary;

typedef struct {
    uint64_t start, size;
} Extent;

typedef struct {
    const char *function; // as in the file, so perhaps mangled
    const char *file;     // NULL without debug information
    int line;
} SourcePlace;

typedef VEC(SourcePlace) SourcePlaces;

// NULL when the path is no 64-bit ELF file.
Binary *binary_open(const char *path);
void binary_close(Binary *binary);

// In order of address.
size_t binary_function_count(const Binary *binary);
Extent binary_function(const Binary *binary, size_t index);
// The function around `address`; of size 0 when there is none.
Extent binary_function_at(const Binary *binary, uint64_t address);

// The function at `address`, then those into which it was inlined. Empty when it has no name.
SourcePlaces binary_places(Binary *binary, Arena *arena, uint64_t address);
// NULL when the file has no such bytes.
const uint8_t *binary_bytes(const Binary *binary, Extent extent);

// Whether the file is the C library, a sanitizer's runtime or the like.
bool is_runtime_library(const char *path);
