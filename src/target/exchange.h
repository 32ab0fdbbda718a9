// What irfuzz and a fork server say to each other. The server is irfuzz-passes, or a tool with
// irfuzz-preload.so in it. It sends a Reply when it is ready. For each byte that it then receives
// it forks a child, which reads the standard input, and sends a Reply when the child has ended.
#pragma once

#include "os/process.h"

// Tools are given their input under this name, and the preloaded library waits for it to be opened.
#define TOOL_INPUT "/dev/stdin"
// Set for a tool that is to become a server. Without it the library only reports crashes.
#define SERVE_VARIABLE "IRFUZZ_SERVE"
// The number of pages by which the tool's heap is moved.
#define HEAP_SHIFT_VARIABLE "IRFUZZ_HEAP_SHIFT"
// Names a file to which each process appends the paths of its program and libraries, one to a line.
#define FILE_LIST_VARIABLE "IRFUZZ_FILE_LIST"

enum {
    SOCKET_DESCRIPTOR = FIRST_SHARED_DESCRIPTOR,
    EXCHANGE_DESCRIPTOR,
    CODE_DESCRIPTOR, // the copy of the tool's code that holds the breakpoints
};

enum { MAX_SEGMENTS = 1024, MAX_HITS = 1 << 19, MAX_LOG_BYTES = 32 << 20 };
enum { MAX_RARE_BLOCKS = 512, MAX_RARE_HITS = 1 << 13 };
enum { BREAKPOINT = 0xcc }; // x86-64's int3

typedef struct {
    int status;
    struct rusage usage;
} Reply;

// Executable pages of the tool or of one of its libraries.
typedef struct {
    char path[1024];
    bool is_program;
    uint64_t link_address, file_offset, size;
    // irfuzz sets these two before the first run.
    bool is_covered;
    uint32_t copy_offset;
} Segment;

typedef struct {
    uint32_t block;      // its offset in the copy of the code
    uint32_t log_length; // when it was reached
} Hit;

// What a child is to do.
typedef struct {
    double seconds;         // of processor time, until the first program starts
    double program_seconds; // from then on, for each
    char marker[32];        // a tool writes this to its standard error when it starts a program
    uint32_t last_marker;   // the child ends at this one, counted from 1; 0 for never
    uint32_t fatal_free;    // in quarantine, the child aborts in this call to `free`; 0 for none
    bool quarantines;
    bool wants_coverage;
    bool trusts_input; // irfuzz-passes need not verify it
} Request;

// Shared memory. Only the pages in use cost anything.
typedef struct {
    Request request;
    bool is_reading;     // irfuzz-passes has not yet come to the pass
    uint32_t stale_free; // in quarantine, the call that freed what the child crashed on
    uint32_t segment_count, hit_count, rare_block_count, rare_hit_count, log_length;
    Segment segments[MAX_SEGMENTS];
    Hit hits[MAX_HITS];
    // Blocks whose breakpoints the child sets again at each marker. Their hits are listed apart.
    uint32_t rare_blocks[MAX_RARE_BLOCKS];
    Hit rare_hits[MAX_RARE_HITS];
    char log[MAX_LOG_BYTES]; // what a tool passed to `write` for its standard error
} Exchange;

// A built-in pass's feature is an edge, times this, plus the bucket of its count.
enum { FEATURES_PER_EDGE = 8 };

// For each program, irfuzz-passes writes this, then the features, then the text and a terminator.
typedef struct {
    uint32_t outcome; // an Outcome; the text is the output, or else the verifier's message
    uint32_t feature_count, text_length;
} PassRecord;
