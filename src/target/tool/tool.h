// An external mlir-opt or opt as a target: what the files of this folder share.
#pragma once

#include "target/coverage/coverage.h"
#include "target/patience.h"
#include "target/server.h"
#include "target/target.h"
#include "target/triage/triage.h"
#include "text/llvm.h"

enum { MAX_SERVERS = 6, MAX_BATCH_SIZE = 256 };

// A server has read its arguments before it first forks, so each command line needs its own.
typedef struct {
    Server server;
    uint64_t key, last_use;
} ServerSlot;

typedef enum {
    BATCHES_UNTRIED,
    BATCHES_MARKED, // the log shows where each program starts
    BATCHES_OPAQUE, // only the whole is seen, and is halved until the cause stands alone
    BATCHES_OFF,
} Batching;

typedef struct {
    Target base;
    Arena *arena;
    StringList words; // the tool, and the user's arguments
    const char *pipeline;
    const char *help;
    void (*notice)(const char *line);
    bool wants_coverage;
    double start_up_seconds;
    Map anchors; // by a pass's name: the anchors that it needs

    int preload_descriptor;
    const char *preload_setting; // NULL when the library is missing
    bool has_tried_serving, can_serve;
    ServerSlot servers[MAX_SERVERS];
    uint64_t use_count;
    Coverage *coverage; // NULL when there is none

    Batching batching;
    StringList batch_arguments;
    double recent_programs, recent_restarts;
    size_t compared_count; // programs that were run both in a batch and alone
    size_t searches_left;  // runs that may still be spent on finding who damaged a batch

    Patience patience;
    Symbolizer *symbolizer;
    Map meanings;                // by `failure_key`: what such a failure turned out to be
    uint64_t last_cleared_input; // the hash of a text that got through with no pass
} Tool;

static inline bool is_mlir(const Tool *tool) {
    return tool->base.family == TARGET_MLIR_OPT;
}

static inline int llvm_version_of(const Target *target) {
    return target->major_version ? target->major_version : LLVM_LATEST;
}

static inline bool has_failed(const Ending *ending) {
    return ending->exit_status || ending_is_death(ending);
}

// open.c

Target *tool_open(const TargetOptions *options, Error *error);
void tool_notice(const Tool *tool, const char *format, ...) PRINTF_LIKE(2);

// pipeline.c

// Finds out where each pass has to be anchored. False when the tool refuses one.
bool tool_learn_pipeline(Tool *tool, Arena *arena, const char *pipeline, Error *error);
// With each pass under its anchors, and without an outer `builtin.module`.
const char *tool_anchored(const Tool *tool, Arena *arena, const char *pipeline);
// The arguments that run an anchored pipeline, or none for NULL, and print the result.
StringList tool_arguments(const Tool *tool, Arena *arena, const char *anchored);
// A small valid program.
Text tool_sample(const Tool *tool, Arena *arena);

// vocabulary.c

OpSet tool_accepted_ops(Tool *tool, Arena *arena);

// execute.c

typedef VEC(Hit) HitList;

typedef struct {
    StringList arguments;
    Text input;
    RunManner manner;
    bool is_covered;
    // Of a batch with markers; see Request.
    const char *marker;
    size_t last_marker, longest_program;
    bool may_be_shallow; // the caller runs again what has to, if the execution is shallow
    // For a fork server only; see Request.
    bool quarantines;
    uint32_t fatal_free;
} Invocation;

typedef struct {
    Ending ending;
    HitList hits;
    bool is_shallow;     // it entered new functions, whose blocks had no breakpoints yet
    uint32_t stale_free; // see Exchange
} Execution;

// What every run of the tool has in its environment.
StringList tool_environment(Arena *arena);
// By a fork server where the manner and the tool allow, and else by a new process.
Execution tool_execute(Tool *tool, Arena *arena, const Invocation *invocation);
// Settles `can_serve` and `coverage`, once.
void tool_try_serving(Tool *tool, Arena *arena);

// autopsy.c

// Where a use after free crashes depends on what took the freed memory's place. This runs a
// crashing invocation again in quarantine, and returns a steadier account of the crash if that
// gives one.
Ending tool_autopsy(Tool *tool, Arena *arena, Invocation invocation, const Ending *crash);

// diagnostics.c

typedef struct {
    const char *message;
    unsigned line; // of the input; 0 when it names none
} Diagnostic;

typedef VEC(Diagnostic) Diagnostics;

Diagnostics errors_in(Arena *arena, const char *log);
// What a failed run looks like by itself. Any diagnostic counts as a pass declining, for now.
Run apparent_failure(Tool *tool, Arena *arena, const Ending *ending, bool ran_pass);
// Remembers what a failure turned out to be, so that the next like it needs no more runs. Returns
// `actual`.
Run remember_meaning(Tool *tool, const Run *apparent, Run actual);
// Corrects an apparent failure by what is remembered. False when there has been none like it.
bool recall_meaning(const Tool *tool, Run *apparent);

// single.c

Run tool_run(Target *target, Arena *arena, const Module *program, const char *pipeline,
             RunManner manner);
// One program alone through the campaign's pipeline, with coverage.
Run tool_screen_alone(Tool *tool, Arena *arena, const Module *program);
// NULL unless the text is a valid module in generic syntax.
Module *read_output(Arena *arena, const char *text, size_t length);
// Gives a run the blocks that it reached. Those of a failure stay new, for a program that the
// corpus can hold.
void credit_hits(Tool *tool, Arena *arena, HitList hits, Run *run);

// screen.c

void tool_screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs);
