// irfuzz reduce FILE -o=OUT, with -pass=P or -test=SCRIPT
#include "reduce/reduce.h"
#include "cli/chunks.h"
#include "cli/emit.h"
#include "findings/reduction.h"
#include "ir/query.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/process.h"
#include "reduce/lines.h"

#include <errno.h>
#include <stdlib.h>

enum { GRACE_SECONDS = 20 };

// Without -timeout, a script may take SCRIPT_SECONDS on the input. On a candidate it may take
// SCRIPT_SLACK times as long as it did there.
enum { SCRIPT_SECONDS = 600, SCRIPT_SLACK = 5 };

typedef struct {
    const Arguments *arguments;
    Subject *subject;
    const char *script, *folder; // the second holds the candidates for the first
    bool is_llvm;                // the input's language, which is the candidates' too
    double script_seconds;
    bool is_well_formed;   // with a script and a tool: the tool reads back its print of the input
    const char *pipeline;  // with which the tool fails on text that cannot be read, or NULL
    const char *signature; // of the tool's failure on text that cannot be read
    const char *unit;      // of sizes
    ReductionMonitor monitor;
    size_t best_size, shown_size;
    double deadline, shown_at;
    bool is_done, was_cut_short, has_failed, script_timed_out;
    Error error;
} Job;

static bool is_stopped(const Job *job) {
    return interrupted() || job->has_failed ||
           (job->deadline > 0 && clock_seconds() > job->deadline);
}

// Prints the size soon after it has shrunk, and otherwise every ten seconds.
static void show_progress(Job *job) {
    double pause = job->best_size == job->shown_size ? 10 : 0.5;
    if (clock_seconds() < job->shown_at + pause)
        return;
    size_t size = job->shown_size = job->best_size, tests = job->monitor.tests;
    fprintf(stderr, "%zu %s%s after %zu %s\n", size, job->unit, plural(size, "", "s"), tests,
            plural(tests, "test", "tests"));
    job->shown_at = clock_seconds();
}

// Asked before each test.
static bool should_stop(void *context) {
    Job *job = context;
    show_progress(job);
    return is_stopped(job);
}

static Target *target_of(const Job *job) {
    return job->subject ? job->subject->target : NULL;
}

// NULL when the program cannot be said in LLVM IR.
static const char *text_of(Job *job, Arena *arena, const Module *program, bool is_llvm) {
    return emit_program(arena, program, is_llvm ? EMIT_LLVM : EMIT_MLIR, target_of(job),
                        &job->error);
}

// The input's language, unless the name of OUT asks for the other and the tool is an opt.
static bool saves_llvm(const Job *job) {
    const char *path = job->arguments->output;
    if (job->is_llvm)
        return !string_ends_with(path, ".mlir");
    return !job->script && target_of(job)->family == TARGET_LLVM_OPT &&
           string_ends_with(path, ".ll");
}

// OUT always holds the best so far.
static void save_best(const Module *best, size_t tests UNUSED, void *context) {
    Job *job = context;
    Arena *arena = arena_new();
    const char *text = text_of(job, arena, best, saves_llvm(job));
    job->has_failed |= !text || !file_write(job->arguments->output, text, &job->error);
    job->best_size = module_size(best);
    arena_free(arena);
}

// Scripts

static bool script_accepts_file(Job *job, const char *path) {
    Arena *arena = arena_new();
    Launch launch = {.words = STRINGS(job->script, path), .timeout_seconds = job->script_seconds};
    Ending ending = {0};
    job->has_failed |= !process_run(arena, &launch, &ending, &job->error);
    arena_free(arena);
    job->script_timed_out = ending.timed_out;
    return !job->has_failed && !ending.signal && !ending.timed_out && !ending.exit_status;
}

static bool script_accepts(Job *job, const char *text) {
    if (!text)
        return false;
    double start = clock_seconds();
    Arena *arena = arena_new();
    const char *path =
        path_join(arena, job->folder, job->is_llvm ? "candidate.ll" : "candidate.mlir");
    job->has_failed |= !file_write(path, text, &job->error);
    bool accepts = !job->has_failed && script_accepts_file(job, path);
    arena_free(arena);
    if (accepts && !job->best_size && !job->arguments->timeout)
        job->script_seconds = SCRIPT_SLACK * (clock_seconds() - start + 1);
    job->monitor.tests++;
    return accepts;
}

static TestResult try_script(const Module *candidate, void *context) {
    if (should_stop(context))
        return TEST_STOP;
    Job *job = context;
    Arena *arena = arena_new();
    bool fails =
        script_accepts(job, text_of(job, arena, candidate, job->is_llvm)) &&
        (!job->is_well_formed || target_reads_back(job->subject->target, arena, candidate));
    arena_free(arena);
    return fails ? TEST_FAILS : TEST_PASSES;
}

// Programs. Both give NULL when the program does not fail.

static const Module *reduce_by_script(Job *job, Arena *arena, const Module *program) {
    if (!script_accepts(job, text_of(job, arena, program, job->is_llvm)))
        return NULL;
    save_best(program, 1, job);
    Target *target = target_of(job);
    job->is_well_formed = target && target_reads_back(target, arena, program);
    ReduceOptions options = {try_script, save_best, job,
                             .ops = usable_ops(target, profile_for_passes(arena, (StringList){0}))};
    if (job->is_llvm)
        options.ops = llvm_writable_ops(emit_version(target));
    const Module *best = reduce(arena, program, &options, NULL);
    if (!module_size(best))
        fputs("note: the script exits 0 even for an empty program; does it check for your "
              "failure?\n",
              stderr);
    return best;
}

static const Module *reduce_by_pass(Job *job, Arena *arena, const Module *program) {
    const Finding *finding = triage_confirm(job->subject, arena, program);
    if (!finding)
        return NULL;
    fprintf(stderr, "%s: %s\n", failure_names[finding->kind], finding->signature);
    save_best(program, ++job->monitor.tests, job);
    const Finding *reduced = triage_reduce(job->subject, arena, finding, &job->monitor);
    if (!reduced) {
        fprintf(stderr, "note: %s, so the input is left whole\n",
                is_stopped(job) ? "no smaller program was confirmed in time"
                                : "the failure does not come back reliably");
        return program;
    }
    if (reduced->fails_without_pass)
        fputs("note: the tool fails on this with no pass at all\n", stderr);
    if (reduced->input_is_undefined)
        fputs("note: the reduced program is undefined on every run\n", stderr);
    job->was_cut_short = !reduced->is_reduced;
    if (!string_equal(reduced->pipeline, finding->pipeline))
        fprintf(stderr, "the pipeline shrinks to -pass=%s\n", reduced->pipeline);
    return mlir_read(arena, chunk_of(reduced->reduced), NULL, &job->error);
}

// Text that is no program

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (const char *at = text; *at; at++)
        count += *at == '\n' || !at[1];
    return count;
}

static bool breaks_tool(Job *job, const char *text) {
    Arena *arena = arena_new();
    Run run = target_run_text(target_of(job), arena, text, strlen(text), job->pipeline, NULL);
    bool breaks = run.outcome != OUTCOME_OUTPUT && string_equal(run.signature, job->signature);
    arena_free(arena);
    job->monitor.tests++;
    return breaks;
}

static TestResult try_text(const char *text, void *context) {
    Job *job = context;
    if (job->best_size && should_stop(job))
        return TEST_STOP;
    if (!(job->script ? script_accepts : breaks_tool)(job, text))
        return TEST_PASSES;
    job->has_failed |= !file_write(job->arguments->output, text, &job->error);
    job->best_size = count_lines(text);
    return TEST_FAILS;
}

// Unknown syntax reduces far better once a tool converts it, so the user is asked for a tool.
static bool may_reduce_as_text(const Job *job, const Visit *visit) {
    InputStatus status = visit->input.status;
    if (!visit->input.text || status == INPUT_NOT_RUN || status == INPUT_TOO_LARGE ||
        (status == INPUT_NEEDS_TOOL && !job->is_llvm))
        return false;
    return job->script || status == INPUT_BREAKS_TOOL;
}

// Chunks

static ExitStatus conclude(Job *job, size_t size_before) {
    job->is_done = true;
    if (!job->has_failed)
        fprintf(stderr, "%sreduced from %zu to %zu %ss in %zu tests\n",
                is_stopped(job) || job->was_cut_short ? "stopped early; " : "", size_before,
                job->best_size, job->unit, job->monitor.tests);
    return EXIT_NOTHING_FOUND;
}

static ExitStatus reduce_text(Job *job, const Visit *visit) {
    const char *text = visit->input.text;
    job->pipeline =
        visit->input.run.fails_without_pass || job->script ? NULL : job->subject->pipeline;
    job->signature = visit->input.run.signature;
    if (!may_reduce_as_text(job, visit) || try_text(text, job) != TEST_FAILS)
        return complain_of(&visit->input.error);
    fprintf(stderr, "%s\nnote: that leaves no program to work on, so only lines are removed\n",
            visit->input.error.message);
    job->unit = "line";
    reduce_lines(text, try_text, job);
    return conclude(job, count_lines(text));
}

// Takes the first chunk that fails.
static ExitStatus reduce_chunk(const Visit *visit, const Arguments *arguments, void *context) {
    Job *job = context;
    const Module *program = visit->input.program;
    if (job->is_done || is_stopped(job))
        return EXIT_NOTHING_FOUND;
    job->subject = visit->subject;
    job->is_llvm = is_llvm_file(arguments->paths.items[0], visit->chunk);
    if (!program)
        return reduce_text(job, visit);
    const Module *best =
        (job->script ? reduce_by_script : reduce_by_pass)(job, visit->arena, program);
    if (!best)
        return EXIT_NOTHING_FOUND;
    save_best(best, job->monitor.tests, job);
    return conclude(job, module_size(program));
}

static bool prepare_script(Arena *arena, Job *job, char *folder) {
    const char *script = job->arguments->test_script;
    job->script = path_exists(script) ? path_absolute(arena, script) : script;
    job->script_seconds =
        (double)(job->arguments->timeout ? job->arguments->timeout : SCRIPT_SECONDS);
    if (!mkdtemp(folder))
        return fail(&job->error, "cannot make %s: %s", folder, strerror(errno));
    job->folder = folder;
    return true;
}

static ExitStatus explain_no_failure(Job *job, const char *path) {
    if (is_stopped(job))
        return complain("stopped before %s was seen to fail", path);
    if (!job->script)
        return complain("%s does not fail, so there is nothing to reduce", path);
    if (job->script_timed_out)
        return complain("the script took over %.0f s on %s; allow more with -timeout",
                        job->script_seconds, path);
    if (script_accepts_file(job, path))
        return complain("%s fails as it is written, but not as irfuzz writes it (see `irfuzz "
                        "opt`); does the script look for a name, a comment or custom syntax?",
                        path);
    return complain("%s does not fail, so there is nothing to reduce (the script must exit 0 for "
                    "a failing input)",
                    path);
}

ExitStatus run_reduce(Arena *arena, const Arguments *arguments) {
    if (arguments->paths.count != 1 || !arguments->output)
        return complain("usage: irfuzz %s", commands[COMMAND_REDUCE].usage);
    if (!arguments->campaign.subject.target.pipeline == !arguments->test_script)
        return complain("reduce needs either -pass=P or -test=SCRIPT, to tell what fails");
    const char *path = arguments->paths.items[0];
    if (paths_are_same_file(path, arguments->output))
        return complain("-o names the input, which would be lost; choose another file");

    interrupt_catch(GRACE_SECONDS);
    long limit = arguments->campaign.max_total_time;
    Job job = {.arguments = arguments,
               .unit = "op",
               .deadline = limit ? clock_seconds() + (double)limit : 0};
    job.monitor = (ReductionMonitor){should_stop, save_best, .context = &job};
    const char *temporary = getenv("TMPDIR");
    char *folder =
        string_copy(arena, path_join(arena, temporary ? temporary : P_tmpdir, "irfuzz-XXXXXX"));
    if (arguments->test_script && !prepare_script(arena, &job, folder))
        return complain_of(&job.error);
    ExitStatus status = for_each_chunk(arena, arguments, reduce_chunk, &job);
    if (job.script)
        path_remove(folder);
    if (job.has_failed)
        return complain_of(&job.error);
    if (job.is_done || status)
        return job.is_done ? EXIT_NOTHING_FOUND : status;
    return explain_no_failure(&job, path);
}
