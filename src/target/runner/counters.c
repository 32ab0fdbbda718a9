#include "target/runner/counters.h"

#include "target/exchange.h"

#include <sys/mman.h>

static uint8_t *counters;
static size_t edge_count;
static uint8_t *seen_buckets;              // a bit for each bucket of each edge
static uint8_t bucket_bits[UINT8_MAX + 1]; // by count

// The instrumented code calls this before `main`.
void __sanitizer_cov_8bit_counters_init(uint8_t *start, const uint8_t *end);
void __sanitizer_cov_8bit_counters_init(uint8_t *start, const uint8_t *end) {
    counters = start;
    edge_count = (size_t)(end - start);
}

bool counters_set_up(void) {
    static const uint8_t least[FEATURES_PER_EDGE] = {1, 2, 3, 4, 8, 16, 32, 128};
    for (unsigned bucket = 0; bucket < FEATURES_PER_EDGE; bucket++)
        memset(bucket_bits + least[bucket], 1 << bucket, sizeof bucket_bits - least[bucket]);
    seen_buckets =
        mmap(NULL, edge_count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return seen_buckets != MAP_FAILED;
}

void counters_clear(void) {
    memset(counters, 0, edge_count);
}

// This loop is hot, and has nothing for a sanitizer to find.
__attribute__((no_sanitize("address", "undefined"))) NewFeatures
counters_new_features(Arena *arena) {
    NewFeatures features = {0};
    for (size_t edge = 0; edge < edge_count; edge++) {
        unsigned new_bit = bucket_bits[counters[edge]] & ~seen_buckets[edge];
        if (new_bit)
            vec_push(arena, &features, (uint32_t)edge * FEATURES_PER_EDGE + __builtin_ctz(new_bit));
    }
    return features;
}

void counters_remember(NewFeatures features) {
    FOR_EACH (uint32_t, feature, features)
        seen_buckets[feature / FEATURES_PER_EDGE] |= 1 << feature % FEATURES_PER_EDGE;
}
