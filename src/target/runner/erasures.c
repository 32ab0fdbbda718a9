#include "target/runner/erasures.h"

#include "support/arena.h"

#include <sanitizer/asan_interface.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_ERASURES = 1 << 14, MAX_DEPTH = 14 };

typedef struct {
    uintptr_t start;
    size_t size;
    char *callers[MAX_DEPTH + 1]; // ended by NULL
} Erasure;

// What a frame pointer points at.
typedef struct Frame {
    const struct Frame *caller;
    char *return_address;
} Frame;

static Erasure erasures[MAX_ERASURES];
static size_t erasure_count;
static const Frame *outermost;

void erasures_begin(const void *outermost_frame) {
    outermost = outermost_frame;
    erasure_count = 0;
}

// The linker sends every call of `arena_poison` here.
void __real_arena_poison(const void *allocation, size_t size);
void __wrap_arena_poison(const void *allocation, size_t size);
__attribute__((no_sanitize("address", "undefined"))) void
__wrap_arena_poison(const void *allocation, size_t size) {
    Erasure *erasure = &erasures[erasure_count++ % MAX_ERASURES];
    erasure->start = (uintptr_t)allocation;
    erasure->size = size;
    size_t depth = 0;
    for (const Frame *frame = __builtin_frame_address(0);
         depth < MAX_DEPTH && frame < frame->caller && frame < outermost; frame = frame->caller)
        erasure->callers[depth++] = frame->return_address;
    erasure->callers[depth] = NULL;
    __real_arena_poison(allocation, size);
}

// In the words and the layout of the sanitizer's own reports.
static void print_erasure(const Erasure *erasure) {
    fputs("freed by a pass here:\n", stderr);
    for (size_t i = 0; erasure->callers[i]; i++) {
        char path[1024], *call = erasure->callers[i] - 1;
        void *offset;
        if (__sanitizer_get_module_and_offset_for_pc(call, path, sizeof path, &offset))
            fprintf(stderr, "    #%zu %p (%s+%p)\n", i, (void *)call, path, offset);
    }
}

static void explain_report(UNUSED const char *report) {
    uintptr_t address = (uintptr_t)__asan_get_report_address();
    for (size_t i = 0; i < erasure_count && i < MAX_ERASURES; i++)
        if (address - erasures[i].start < erasures[i].size) {
            print_erasure(&erasures[i]);
            return;
        }
}

__attribute__((constructor)) static void explain_reports(void) {
    __asan_set_error_report_callback(explain_report);
}
