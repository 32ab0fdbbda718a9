// An external mlir-opt or opt as a program: what it is, what it accepts, its fork servers and its
// coverage. Nothing here knows a pass; pipeline.h does, and several pipelines can share one Tool.
#pragma once

#include "llvm_ir/llvm_ir.h"
#include "target/availability.h"
#include "target/coverage/coverage.h"
#include "target/patience.h"
#include "target/server.h"
#include "target/triage/triage.h"

enum { MAX_SERVERS = 12 };

// A server has read its arguments before it first forks, so each command line needs its own.
typedef struct {
    Server server;
    uint64_t key, last_use;
} ServerSlot;

typedef struct {
    Arena *arena;
    size_t user_count;       // the pipelines that hold it
    StringList words;        // the tool, and the user's arguments
    const char *work_folder; // or NULL
    const char *lowering;    // the user's, or NULL
    void (*notice)(const char *line);
    bool wants_coverage;
    const char *heap_setting; // see preload/heap.c

    TargetFamily family;
    const char *version, *help;
    int major_version;
    OpSet ops;
    double start_up_seconds;
    // It has no sanitizer report on an empty input, so a recoverable one is due to the program.
    bool reports_are_crashes;

    Availability availability;
    Patience patience; // for runs with no pass, and the one from which each pipeline starts
    Symbolizer *symbolizer;
    uint64_t last_accepted_input; // the hash of a text that got through with no pass

    int preload_descriptor;
    const char *preload_setting; // NULL when the library is missing
    bool has_tried_serving, can_serve;
    ServerSlot servers[MAX_SERVERS];
    uint64_t use_count;
    Coverage *coverage; // NULL when there is none
} Tool;

static inline bool is_mlir(const Tool *tool) {
    return tool->family == TARGET_MLIR_OPT;
}

static inline int llvm_version_of(const Tool *tool) {
    return tool->major_version ? tool->major_version : LLVM_LATEST;
}

// Why nothing can be run now, or NULL.
static inline const char *tool_obstacle(const Tool *tool) {
    return availability_obstacle(&tool->availability);
}

// tool.c

// The tool starts with one user.
Tool *tool_open(const TargetOptions *options, Error *error);
// Closes the tool when its last user is gone.
void tool_release(Tool *tool);
void tool_notice(const Tool *tool, const char *format, ...) PRINTF_LIKE(2);
// For setting up that failed while `tool_obstacle` is not NULL. Returns false.
bool tool_fail_for_obstacle(const Tool *tool, Error *error);
// The arguments that run an anchored pipeline, or none for NULL, and print the result.
StringList tool_arguments(const Tool *tool, Arena *arena, const char *anchored);
// A small valid program.
Text tool_sample(const Tool *tool, Arena *arena);

// catalog.c

// The pipeline that only folds, or NULL when the tool has none.
const char *tool_folding_pipeline(const Tool *tool);

// vocabulary.c

OpSet tool_accepted_ops(Tool *tool, Arena *arena);

// execute.c

typedef VEC(Hit) HitList;

typedef struct {
    StringList arguments;
    Text input;
    RunManner manner;
    const Patience *patience; // NULL for the tool's own
    const char *setting;      // one more NAME=value for a new process, or NULL
    bool is_covered;
    // Of a batch with markers; see Request.
    const char *marker;
    size_t last_marker, longest_program;
    FeatureList rare_blocks;
    bool may_be_shallow;    // the caller repeats the programs that entered new functions
    bool defers_new_blocks; // nothing is repeated: later programs reach those functions' blocks
    // For a fork server only; see Request.
    bool quarantines;
    uint32_t fatal_free;
} Invocation;

typedef struct {
    Ending ending;
    const char *input; // set for a batch
    // Why the ending says nothing about the input, or NULL. The ending is then that of a killed
    // process.
    const char *not_run;
    HitList hits, rare_hits; // of new blocks, and of rare ones
    bool is_shallow;         // it entered new functions, whose blocks had no breakpoints yet
    bool has_recovered;      // the tool went on after a sanitizer's report, which counts as SIGABRT
    uint32_t stale_free;     // see Exchange
} Execution;

// What every run of the tool has in its environment.
StringList tool_environment(const Tool *tool, Arena *arena);
// By a fork server where the manner and the tool allow, and else by a new process.
Execution tool_execute(Tool *tool, Arena *arena, const Invocation *invocation);
// Sets `can_serve` and `coverage`, once.
void tool_try_serving(Tool *tool, Arena *arena);

// autopsy.c

// Where a use after free crashes depends on what took the freed memory's place. This runs a
// crashing invocation again in quarantine, and returns a steadier account of the crash if that
// gives one.
Ending tool_autopsy(Tool *tool, Arena *arena, Invocation invocation, const Ending *crash);
