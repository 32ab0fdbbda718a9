// Finds out what a crashing tool used after freeing it, with no sanitizer. In quarantine `free`
// gives nothing back, and fills the block with an impossible address that holds the call's number.
// A fault on such an address names the call, and a second child can then be stopped right there.
#include "target/preload/preload.h"

#include <dlfcn.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>

// A stamp is a tag, the number, and low bits with room for a field's offset either way.
enum { TAG = 0xa5a5, TAG_SHIFT = 48, NUMBER_SHIFT = 20, NUMBER_MASK = (1 << 28) - 1 };
enum { LOW_BITS = 0x5a5a5, LOW_MASK = (1 << NUMBER_SHIFT) - 1, MAX_OFFSET = 512 };

static Exchange *shared; // set in quarantine only
static uint32_t free_count;

void begin_quarantine(Exchange *exchange) {
    shared = exchange;
}

// `dlsym` may itself call `free`, and that block is then left alone.
static void release(void *block) {
    static void (*next_free)(void *);
    static volatile bool has_asked;
    if (!has_asked) {
        has_asked = true;
        next_free = (void (*)(void *))dlsym(RTLD_NEXT, "free");
    }
    if (next_free)
        next_free(block);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED void free(void *block) {
    if (!shared || !block) {
        release(block);
        return;
    }
    if (++free_count == shared->request.fatal_free)
        raise(SIGABRT);
    uint64_t stamp = (uint64_t)TAG << TAG_SHIFT | (uint64_t)free_count << NUMBER_SHIFT | LOW_BITS;
    for (size_t i = malloc_usable_size(block) / sizeof stamp; i > 0; i--)
        ((uint64_t *)block)[i - 1] = stamp;
}

// The earliest, since the latest stamp may merely be left over from `free`.
void look_for_stamp(uint64_t word) {
    uint32_t number = word >> NUMBER_SHIFT & NUMBER_MASK;
    bool is_stamp = word >> TAG_SHIFT == TAG && abs((int)(word & LOW_MASK) - LOW_BITS) < MAX_OFFSET;
    if (shared && is_stamp && number <= free_count &&
        (!shared->stale_free || number < shared->stale_free))
        shared->stale_free = number;
}
