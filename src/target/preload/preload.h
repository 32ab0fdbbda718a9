// irfuzz-preload.so, which is loaded into an external tool. It wakes up when the tool opens its
// input, with all loading and registration done. Its parts keep their state in globals, as code
// that runs in signal handlers must.
#pragma once

#include "target/exchange.h"

#include <link.h>

#define EXPORTED __attribute__((visibility("default")))

// The absolute path of a loaded file.
const char *object_path(const struct dl_phdr_info *object);

// Lists what this process has loaded, if FILE_LIST_VARIABLE asks for that.
void list_files(void);

// From now on a crash or a timeout prints the stack, as a sanitizer would with `symbolize=0`.
void report_crashes(void);
// Does so from within a signal handler.
#define DIE_WITH_STACK(number) die_with_stack(number, __builtin_return_address(0))
void die_with_stack(int number, const void *handler_return);

// From now on freed memory is stamped and never used again.
void begin_quarantine(Exchange *exchange);
// Takes a register of a process that has followed an impossible address.
void look_for_stamp(uint64_t word);

void list_segments(Exchange *exchange);
// Swaps the covered segments for their copies, and records each breakpoint that is hit.
void catch_breakpoints(Exchange *exchange);
// Sets the breakpoints again in the rare blocks that have been hit.
void rearm_rare_blocks(void);
