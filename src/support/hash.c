#include "support/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
    return XXH3_64bits(bytes, size);
}

uint64_t hash_string(const char *string) {
    return hash_bytes(string, strlen(string));
}

uint64_t hash_combine(uint64_t hash, uint64_t more) {
    uint64_t pair[] = {hash, more};
    return XXH3_64bits(pair, sizeof pair);
}
