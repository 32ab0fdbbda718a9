// The hooks that afl-fuzz looks up in a custom mutator. AFL++ ships no header for them.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct AflMutator AflMutator;

#pragma GCC visibility push(default)

AflMutator *afl_custom_init(void *afl, unsigned seed);
void afl_custom_deinit(AflMutator *mutator);

// `parent` is NULL for a seed. Returns whether the file was changed.
uint8_t afl_custom_queue_new_entry(AflMutator *mutator, const char *path, const char *parent);

size_t afl_custom_fuzz(AflMutator *mutator, const uint8_t *data, size_t size, uint8_t **out,
                       const uint8_t *donor, size_t donor_size, size_t capacity);
// Names the last mutant's mutations, for the name of its file.
const char *afl_custom_describe(AflMutator *mutator, size_t capacity);

// Returns the number of steps. After each, `post_trim` returns the next one, or that number.
int32_t afl_custom_init_trim(AflMutator *mutator, const uint8_t *data, size_t size);
size_t afl_custom_trim(AflMutator *mutator, const uint8_t **out);
int32_t afl_custom_post_trim(AflMutator *mutator, uint8_t has_same_coverage);

#pragma GCC visibility pop
