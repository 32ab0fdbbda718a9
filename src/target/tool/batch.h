// Many programs in one input: nested modules for mlir-opt, one module's functions for opt.
#pragma once

#include "target/tool/tool.h"

// A program in a batch.
typedef struct {
    const Module *program;
    Run *run;
    bool is_done;
    const char *text;    // as a nested module, once that has been needed
    unsigned first_line; // in the latest batch
    // Its part of the latest batch's log. Both are 0 when the tool did not come to it.
    size_t log_start, log_end;
} Member;

typedef struct {
    Member **items;
    size_t count;
} Batch;

// What differs between the two families.
typedef struct {
    // The arguments for a way of batching. Attempts count from 0; none are left when it is empty.
    StringList (*arguments)(const Tool *tool, Arena *arena, Batching batching, size_t attempt);
    // Fills in the input, and what the fork server needs to know. False when there is no such text.
    bool (*write)(const Tool *tool, Arena *arena, Batch batch, Invocation *invocation);
    // Sets each member's part of a marked log. False when the log does not go program by program.
    bool (*divide_log)(Batch batch, const Text *log);
    // Gives a member its output, from its part of the log. False when the pass did not finish.
    bool (*read_marked)(Arena *arena, const char *log, bool is_cut_short, Run *run);
    // Gives each member its output, from what the tool printed. False when that cannot be split.
    bool (*read_opaque)(Arena *arena, Batch batch, const Text *output);
} BatchFormat;

extern const BatchFormat mlir_batches, llvm_batches;
