// The tool's side of block coverage. Its code is swapped for a shared copy in which irfuzz plants
// breakpoints. A hit is recorded and the true byte put back, for this child and all later ones.
#include "target/preload/preload.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

// Where a segment runs, where its true bytes have gone, and where its copy can be written.
typedef struct {
    uint8_t *running;
    const uint8_t *original;
    uint8_t *writable;
} Mapping;

static Exchange *shared;
static Mapping mappings[MAX_SEGMENTS];
static uint32_t covered[MAX_SEGMENTS], covered_count;

static int add_segments(struct dl_phdr_info *object, UNUSED size_t size, void *data) {
    Exchange *exchange = data;
    uint64_t page_mask = (uint64_t)getpagesize() - 1;
    for (size_t i = 0; i < object->dlpi_phnum && exchange->segment_count < MAX_SEGMENTS; i++) {
        const ElfW(Phdr) *header = &object->dlpi_phdr[i];
        Segment *segment = &exchange->segments[exchange->segment_count];
        if (header->p_type != PT_LOAD || header->p_flags != (PF_R | PF_X) ||
            strlen(object_path(object)) >= sizeof segment->path)
            continue;
        memcpy(segment->path, object_path(object), strlen(object_path(object)));
        segment->is_program = !*object->dlpi_name;
        segment->link_address = header->p_vaddr & ~page_mask;
        segment->file_offset = header->p_offset & ~page_mask;
        segment->size = ((header->p_vaddr & page_mask) + header->p_filesz + page_mask) & ~page_mask;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        uint8_t *running = (uint8_t *)(object->dlpi_addr + segment->link_address);
        mappings[exchange->segment_count++].running = running;
    }
    return 0;
}

void list_segments(Exchange *exchange) {
    dl_iterate_phdr(add_segments, exchange);
}

void rearm_rare_blocks(void) {
    static uint32_t rearmed;
    for (; rearmed < shared->rare_hit_count; rearmed++)
        for (uint32_t i = 0; i < covered_count; i++) {
            const Segment *segment = &shared->segments[covered[i]];
            uint32_t offset = shared->rare_hits[rearmed].block - segment->copy_offset;
            if (offset < segment->size)
                mappings[covered[i]].writable[offset] = BREAKPOINT;
        }
}

#ifdef __x86_64__

static void record(uint32_t block) {
    Hit hit = {block, shared->log_length};
    for (uint32_t i = 0; i < shared->rare_block_count; i++) {
        if (shared->rare_blocks[i] != block)
            continue;
        if (shared->rare_hit_count < MAX_RARE_HITS)
            shared->rare_hits[shared->rare_hit_count++] = hit;
        return;
    }
    if (shared->hit_count < MAX_HITS)
        shared->hits[shared->hit_count++] = hit;
}

// It calls nothing outside this file, since anything else may have breakpoints in it.
static void on_breakpoint(int number, siginfo_t *info, void *context) {
    greg_t *next = &((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
    for (uint32_t i = 0; i < covered_count && info->si_code == SI_KERNEL; i++) {
        const Segment *segment = &shared->segments[covered[i]];
        const Mapping *mapping = &mappings[covered[i]];
        uint64_t offset = (uint64_t)*next - 1 - (uintptr_t)mapping->running;
        if (offset >= segment->size || mapping->original[offset] == BREAKPOINT)
            continue;
        mapping->writable[offset] = mapping->original[offset];
        record(segment->copy_offset + (uint32_t)offset);
        --*next;
        return;
    }
    DIE_WITH_STACK(number);
}

// By system call, since a sanitizer's own `mmap` may be in the very code that is being moved.
static uint8_t *map_copy(const Segment *segment, void *at, int protection) {
    long address =
        syscall(SYS_mmap, at, segment->size, protection, MAP_SHARED | (at ? MAP_FIXED : 0),
                CODE_DESCRIPTOR, (off_t)segment->copy_offset);
    if (address == -1)
        syscall(SYS_exit_group, 1);
    return (uint8_t *)address; // NOLINT(performance-no-int-to-ptr)
}

static void swap_for_copy(const Segment *segment, Mapping *mapping) {
    uint8_t *aside = map_copy(segment, NULL, PROT_NONE);
    if (syscall(SYS_mremap, mapping->running, segment->size, segment->size,
                MREMAP_MAYMOVE | MREMAP_FIXED, aside) == -1)
        syscall(SYS_exit_group, 1);
    mapping->original = aside;
    map_copy(segment, mapping->running, PROT_READ | PROT_EXEC);
    mapping->writable = map_copy(segment, NULL, PROT_READ | PROT_WRITE);
}

void catch_breakpoints(Exchange *exchange) {
    shared = exchange;
    for (uint32_t i = 0; i < exchange->segment_count; i++)
        if (exchange->segments[i].is_covered)
            covered[covered_count++] = i;
    if (!covered_count)
        return;
    struct sigaction action = {.sa_sigaction = on_breakpoint,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigaction(SIGTRAP, &action, NULL);
    for (uint32_t i = 0; i < covered_count; i++)
        swap_for_copy(&exchange->segments[covered[i]], &mappings[covered[i]]);
}

#else

void catch_breakpoints(Exchange *exchange) {
    shared = exchange;
    (void)covered, (void)covered_count;
}

#endif
