// Hashes that are the same in every run and release: xxHash's XXH3.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);
uint64_t hash_string(const char *string);
uint64_t hash_combine(uint64_t hash, uint64_t more);
