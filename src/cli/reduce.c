// irfuzz reduce FILE -o=OUT, with -pass=P or -test=SCRIPT
#include "reduce/reduce.h"
#include "cli/chunks.h"
#include "findings/triage.h"
#include "ir/query.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>

enum { SCRIPT_SECONDS = 60, GRACE_SECONDS = 20 };

typedef struct {
    const Arguments *arguments;
    Subject *subject;
    const char *script, *candidate_path;
    Progress progress;
    double deadline, shown_at;
    bool is_done, has_failed;
    Error error;
} Job;

static bool should_stop(void *context) {
    const Job *job = context;
    return interrupted() || job->has_failed ||
           (job->deadline > 0 && clock_seconds() > job->deadline);
}

// OUT always holds the best so far. It is LLVM IR if its name asks for that and the tool reads it.
static void save_best(const Module *best, size_t tests, void *context) {
    Job *job = context;
    const char *path = job->arguments->output;
    Arena *arena = arena_new();
    const char *text = job->subject && string_ends_with(path, ".ll")
                           ? target_input_text(job->subject->target, arena, best)
                           : mlir_write(arena, best);
    job->has_failed |= !file_write(path, text, &job->error);
    arena_free(arena);
    if (clock_seconds() > job->shown_at + 0.5) {
        fprintf(stderr, "%zu ops after %zu %s\n", module_size(best), tests,
                plural(tests, "test", "tests"));
        job->shown_at = clock_seconds();
    }
}

static Trial run_script(const Module *candidate, void *context) {
    Job *job = context;
    if (should_stop(job))
        return TRIAL_STOP;
    job->progress.tests++;
    Arena *arena = arena_new();
    long timeout = job->arguments->timeout;
    Launch launch = {.words = STRINGS(job->script, job->candidate_path),
                     .timeout_seconds = (double)(timeout ? timeout : SCRIPT_SECONDS)};
    Ending ending = {0};
    job->has_failed = !file_write(job->candidate_path, mlir_write(arena, candidate), &job->error) ||
                      !process_run(arena, &launch, &ending, &job->error);
    arena_free(arena);
    if (job->has_failed)
        return TRIAL_STOP;
    return ending.signal || ending.timed_out || ending.exit_status ? TRIAL_PASSES : TRIAL_FAILS;
}

// Both give NULL when the program does not fail.

static const Module *reduce_by_script(Job *job, Arena *arena, const Module *program) {
    if (run_script(program, job) != TRIAL_FAILS)
        return NULL;
    save_best(program, 1, job);
    const Target *target = job->subject ? job->subject->target : NULL;
    ReduceOptions options = {run_script, save_best, job,
                             usable_ops(target, profile_for_passes(arena, (StringList){0}))};
    return reduce(arena, program, &options, NULL);
}

static const Module *reduce_by_pass(Job *job, Arena *arena, const Module *program) {
    const Finding *finding = triage_confirm(job->subject, arena, program);
    if (!finding)
        return NULL;
    fprintf(stderr, "%s: %s\n", failure_names[finding->kind], finding->signature);
    save_best(program, ++job->progress.tests, job);
    const Finding *reduced = triage_reduce(job->subject, arena, finding, &job->progress);
    if (!reduced) {
        fputs("note: the failure does not come back reliably, so the input is left whole\n",
              stderr);
        return program;
    }
    if (!string_equal(reduced->pipeline, finding->pipeline))
        fprintf(stderr, "the pipeline shrinks to -pass=%s\n", reduced->pipeline);
    return mlir_read(arena, chunk_of(reduced->reduced), NULL, &job->error);
}

// Takes the first chunk that fails.
static ExitStatus reduce_chunk(const Visit *visit, const Arguments *arguments UNUSED,
                               void *context) {
    Job *job = context;
    const Module *program = visit->input.program;
    if (job->is_done || should_stop(job))
        return EXIT_NOTHING_FOUND;
    if (!program)
        return complain_of(&visit->input.error);
    job->subject = visit->subject;
    const Module *best =
        (job->script ? reduce_by_script : reduce_by_pass)(job, visit->arena, program);
    if (!best)
        return EXIT_NOTHING_FOUND;
    job->is_done = true;
    job->shown_at = clock_seconds();
    save_best(best, job->progress.tests, job);
    fprintf(stderr, "%sreduced from %zu to %zu ops in %zu tests\n",
            should_stop(job) ? "stopped early; " : "", module_size(program), module_size(best),
            job->progress.tests);
    return EXIT_NOTHING_FOUND;
}

static bool prepare_script(Arena *arena, Job *job, char *folder) {
    const char *script = job->arguments->test_script;
    job->script = path_exists(script) ? path_absolute(arena, script) : script;
    if (!mkdtemp(folder))
        return fail(&job->error, "cannot make %s: %s", folder, strerror(errno));
    job->candidate_path = path_join(arena, folder, "candidate.mlir");
    return true;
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
    Job job = {.arguments = arguments, .deadline = limit ? clock_seconds() + (double)limit : 0};
    job.progress = (Progress){should_stop, save_best, &job, 0};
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
    return complain("%s does not fail%s, so there is nothing to reduce", path,
                    job.script ? " (the script must exit 0 for a failing input)" : "");
}
