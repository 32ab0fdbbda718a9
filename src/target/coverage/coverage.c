#include "target/coverage/coverage.h"

#include "os/file.h"
#include "support/map.h"
#include "target/binary.h"
#include "target/coverage/blocks.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

enum { MAX_GIVINGS_BACK = 4 };

// A segment, and its copy.
typedef struct {
    Segment segment;
    Binary *binary;
    uint8_t *bytes;
} Copy;

struct Coverage {
    Arena *arena, *scratch;
    bool covers_llvm;
    int descriptor;
    uint64_t size;
    VEC(Copy) copies;
    Map reached, given_back;
};

Coverage *coverage_new(bool covers_llvm) {
    Arena *arena = arena_new();
    Coverage *coverage = arena_make(arena, Coverage);
    *coverage = (Coverage){arena, arena_new(), covers_llvm,
                           .descriptor = memfd_create("irfuzz-code", MFD_CLOEXEC)};
    return coverage;
}

void coverage_free(Coverage *coverage) {
    if (!coverage)
        return;
    FOR_EACH (Copy, copy, coverage->copies) {
        munmap(copy.bytes, copy.segment.size);
        binary_close(copy.binary);
    }
    close(coverage->descriptor);
    arena_free(coverage->scratch);
    arena_free(coverage->arena);
}

int coverage_descriptor(const Coverage *coverage) {
    return coverage->descriptor;
}

size_t coverage_size(const Coverage *coverage) {
    return coverage->reached.count;
}

// Copying

// The compiler's own code: the program, MLIR and LLVM, and what did not come with the system.
static bool is_worth_covering(const Coverage *coverage, const Segment *segment) {
    const char *name = path_last_name(segment->path);
    if (segment->is_program || strstr(name, "MLIR"))
        return true;
    if (string_starts_with(name, "libLLVM"))
        return coverage->covers_llvm;
    return !is_runtime_library(segment->path) && !string_starts_with(segment->path, "/lib") &&
           !string_starts_with(segment->path, "/usr/lib");
}

static bool holds(const Copy *copy, Extent function) {
    uint64_t start = function.start - copy->segment.link_address;
    return function.size && start < copy->segment.size &&
           function.size <= copy->segment.size - start;
}

static uint8_t *copy_bytes(Coverage *coverage, const Segment *segment) {
    int source = open(segment->path, O_RDONLY | O_CLOEXEC);
    off_t from = (off_t)segment->file_offset, to = (off_t)coverage->size;
    bool has_room = coverage->size + segment->size <= UINT32_MAX &&
                    ftruncate(coverage->descriptor, to + (off_t)segment->size) == 0;
    lseek(coverage->descriptor, to, SEEK_SET);
    ssize_t sent = has_room ? 1 : -1;
    for (size_t left = segment->size; left && sent > 0; left -= (size_t)sent)
        sent = sendfile(coverage->descriptor, source, &from, left);
    close(source);
    uint8_t *bytes = sent < 0 ? MAP_FAILED
                              : mmap(NULL, segment->size, PROT_READ | PROT_WRITE, MAP_SHARED,
                                     coverage->descriptor, to);
    return bytes == MAP_FAILED ? NULL : bytes;
}

static const Copy *make_copy(Coverage *coverage, const Segment *segment) {
    Copy copy = {*segment, binary_open(segment->path), NULL};
    if (!copy.binary || !binary_function_count(copy.binary) ||
        !(copy.bytes = copy_bytes(coverage, segment))) {
        binary_close(copy.binary);
        return NULL;
    }
    copy.segment.copy_offset = (uint32_t)coverage->size;
    coverage->size += segment->size;
    for (size_t i = 0; i < binary_function_count(copy.binary); i++) {
        Extent function = binary_function(copy.binary, i);
        if (holds(&copy, function))
            copy.bytes[function.start - segment->link_address] = BREAKPOINT;
    }
    vec_push(coverage->arena, &coverage->copies, copy);
    return &vec_last(&coverage->copies);
}

static const Copy *copy_of(Coverage *coverage, const Segment *segment) {
    for (size_t i = 0; i < coverage->copies.count; i++) {
        const Segment *known = &coverage->copies.items[i].segment;
        if (string_equal(known->path, segment->path) && known->size == segment->size &&
            known->link_address == segment->link_address)
            return &coverage->copies.items[i];
    }
    return make_copy(coverage, segment);
}

bool coverage_attach(Coverage *coverage, Exchange *exchange) {
#ifndef __x86_64__
    return false;
#endif
    for (size_t i = 0; i < exchange->segment_count; i++) {
        Segment *segment = &exchange->segments[i];
        const Copy *copy = is_worth_covering(coverage, segment) ? copy_of(coverage, segment) : NULL;
        segment->is_covered = copy;
        segment->copy_offset = copy ? copy->segment.copy_offset : 0;
    }
    return coverage->copies.count;
}

// Breakpoints

static const Copy *copy_holding(const Coverage *coverage, uint32_t block) {
    for (size_t i = 0; i < coverage->copies.count; i++) {
        const Copy *copy = &coverage->copies.items[i];
        if (block - copy->segment.copy_offset < copy->segment.size)
            return copy;
    }
    return NULL;
}

void coverage_rearm(Coverage *coverage, uint32_t block) {
    const Copy *copy = copy_holding(coverage, block);
    if (copy)
        copy->bytes[block - copy->segment.copy_offset] = BREAKPOINT;
}

void coverage_disarm(Coverage *coverage, uint32_t block) {
    const Copy *copy = copy_holding(coverage, block);
    uint32_t offset = copy ? block - copy->segment.copy_offset : 0;
    if (!copy || copy->bytes[offset] != BREAKPOINT)
        return;
    const uint8_t *code =
        binary_bytes(copy->binary, (Extent){copy->segment.link_address + offset, 1});
    if (code)
        copy->bytes[offset] = *code;
}

void coverage_give_back(Coverage *coverage, uint32_t block) {
    for (uint64_t time = 1; time <= MAX_GIVINGS_BACK; time++)
        if (map_add(coverage->arena, &coverage->given_back, time << 32 | block)) {
            coverage_rearm(coverage, block);
            return;
        }
}

void coverage_arm_rare_blocks(Coverage *coverage, Exchange *exchange, FeatureList rare_blocks) {
    exchange->rare_block_count = 0;
    for (size_t i = 0; i < rare_blocks.count && i < MAX_RARE_BLOCKS; i++) {
        exchange->rare_blocks[exchange->rare_block_count++] = (uint32_t)rare_blocks.items[i];
        coverage_rearm(coverage, (uint32_t)rare_blocks.items[i]);
    }
}

void coverage_disarm_rare_blocks(Coverage *coverage, Exchange *exchange) {
    while (exchange->rare_block_count)
        coverage_disarm(coverage, exchange->rare_blocks[--exchange->rare_block_count]);
}

// True when the block is a function's entry, and the function has more blocks.
static bool plant_after_entry(Coverage *coverage, uint32_t block) {
    const Copy *copy = copy_holding(coverage, block);
    if (!copy)
        return false;
    uint32_t entry = block - copy->segment.copy_offset;
    Extent function = binary_function_at(copy->binary, copy->segment.link_address + entry);
    if (function.start != copy->segment.link_address + entry || !holds(copy, function))
        return false;
    const uint8_t *code = binary_bytes(copy->binary, function);
    arena_reset(coverage->scratch);
    Offsets blocks = code ? later_blocks(coverage->scratch, code, function.size) : (Offsets){0};
    FOR_EACH (uint32_t, offset, blocks)
        copy->bytes[entry + offset] = BREAKPOINT;
    return blocks.count;
}

bool coverage_deepen(Coverage *coverage, const Exchange *exchange) {
    bool planted = false;
    for (size_t i = 0; i < exchange->hit_count; i++) {
        uint32_t block = exchange->hits[i].block;
        if (map_add(coverage->arena, &coverage->reached, (uint64_t)block + 1))
            planted |= plant_after_entry(coverage, block);
    }
    return planted;
}
