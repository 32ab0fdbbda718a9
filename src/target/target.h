// Something that transforms programs: a built-in pass or an external tool. Either runs in another
// process, so nothing it does can harm the caller, and none of its processes outlives the caller.
#pragma once

#include "oracle/run.h"
#include "profile/profile.h"
#include "support/error.h"

typedef enum { TARGET_BUILTIN, TARGET_MLIR_OPT, TARGET_LLVM_OPT } TargetFamily;

typedef struct {
    const char *tool; // NULL for a built-in pass
    StringList tool_arguments;
    const char *pipeline;      // may be NULL for a tool that only converts
    const char *lowering;      // passes that lower ops with no meaning; NULL to ask the tool
    const char *fault;         // of a built-in pass, or NULL
    const char *profile;       // of a built-in pass: the text of the profile in force
    const char *helper_folder; // holds irfuzz-passes and irfuzz-preload.so
    const char *work_folder;   // for the tool to run in, as an absolute path; or NULL
    double timeout_seconds;    // of processor time for one program
    size_t memory_limit_mb;
    double deadline; // see `target_set_deadline`; opening a tool fails when it comes
    uint64_t seed;   // decides where a tool's heap lies while screening
    bool wants_coverage;
    // Told in one line when something cannot work and a slower way is taken.
    void (*notice)(const char *line);
} TargetOptions;

typedef enum {
    RUN_QUICKLY, // by the fork server, with the short time limit of screening
    RUN_AFRESH,  // by `target_command` in a new process, with the whole time limit and a full log
} RunManner;

typedef struct Target Target;
typedef struct Availability Availability;

typedef struct {
    void (*screen)(Target *, Arena *, Module *const *programs, size_t count, Run *runs);
    Run (*run)(Target *, Arena *, const Module *program, const char *pipeline, RunManner);
    size_t (*run_ahead)(Target *, Arena *, ProgramList programs, const char *pipeline, Run *runs);
    Target *(*open_pipeline)(Target *, const char *pipeline, Error *);
    void (*close)(Target *);
} TargetMethods;

struct Target {
    const TargetMethods *methods;
    TargetFamily family;
    const char *version; // one line, as the tool gives it
    int major_version;   // of LLVM; 0 when unknown
    OpSet ops;           // the known ops that it accepts
    size_t batch_size;   // how many programs `target_screen` would like next
    size_t coverage;     // blocks or edges reached so far
    // The caller allows that a few new blocks go unseen until a later program reaches them.
    bool may_defer_coverage;
    // Blocks that screening is to report for every program that reaches them; see Run.
    FeatureList rare_blocks;
    Availability *availability; // see `target_loss` and `target_set_deadline`
};

// Finds out what the tool is, whether it knows the pipeline, and what it accepts. Servers and
// breakpoints are set up when first needed.
Target *target_open(const TargetOptions *options, Error *error);
// A target for another pipeline. With an external tool the two share the fork servers, the coverage
// and the deadline, so a block that one has reached is not new to the other. Close them in any
// order.
Target *target_open_pipeline(Target *target, const char *pipeline, Error *error);
void target_close(Target *target);

// NULL while the target is usable. Once the tool is gone, has been replaced or cannot be started,
// this is a message for the user, and every run from then on is OUTCOME_NOT_RUN.
const char *target_loss(const Target *target);
// Looks now whether the tool has been replaced, as every run does.
void target_check_files(Target *target);
// From this moment, as `clock_seconds` counts, every run is OUTCOME_NOT_RUN, and one that is under
// way is stopped. 0 lifts the deadline.
void target_set_deadline(Target *target, double moment);
// Lets the target run for at most so many more seconds. Returns the deadline to put back after.
double target_shorten_deadline(Target *target, double seconds);

// Runs programs as fast as it can, with coverage, and fills in a run for each. What the pass
// changed is known for a sample only, where the tool has to be asked; see tool/change.c.
void target_screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs);
// Runs one program alone, with any pipeline. Coverage that it reaches stays new for screening.
Run target_run(Target *target, Arena *arena, const Module *program, const char *pipeline,
               RunManner manner);

// Quick runs of as many of the first programs as one batch gets through, with no coverage. Returns
// their number, which is 0 when the first has to run alone.
size_t target_run_ahead(Target *target, Arena *arena, ProgramList programs, const char *pipeline,
                        Run *runs);

// For the log of a hang: the memory limit at which it was stopped, or 0 if it was stopped for time.
size_t exceeded_memory_mb(const char *log);
// Whether an mlir-opt accepts its own print of the program, in custom syntax. IR that passes the
// verifier and fails this is malformed. Always true for the other families.
bool target_reads_back(Target *target, Arena *arena, const Module *program);

// The rest is for external tools only.

typedef struct {
    StringList environment; // NAME=value
    StringList words;       // without the input file, which comes last
} Command;

// The plainest command that runs `pipeline` and prints the result, for a report. NULL: no pass.
Command target_command(const Target *target, Arena *arena, const char *pipeline);
// The program in the language that the tool reads; NULL when it cannot be said in it. opt gets a
// program that was read from LLVM IR in the very text that it was read from.
const char *target_input_text(const Target *target, Arena *arena, const Module *program);
// Runs text that irfuzz may be unable to read, afresh. With no pipeline, this converts custom
// syntax, bytecode and bitcode: `*printed` is the tool's print, for MLIR in generic syntax, or
// NULL.
Run target_run_text(Target *target, Arena *arena, const char *text, size_t length,
                    const char *pipeline, const char **printed);
// The tool's print for people, so for MLIR in custom syntax, after the pipeline if there is one.
// NULL when the tool fails.
const char *target_print(Target *target, Arena *arena, const char *text, const char *pipeline);
// Says whether screening is to report a block that it has reported before.
void target_watch_block(Target *target, uint32_t block, bool is_watched);
// Whether an mlir-opt accepts the program, with no pass.
bool target_accepts(Target *target, Arena *arena, const Module *program);
