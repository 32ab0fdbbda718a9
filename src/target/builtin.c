#include "target/builtin.h"

#include "os/file.h"
#include "passes/passes.h"
#include "target/availability.h"
#include "target/patience.h"
#include "target/server.h"
#include "target/triage/triage.h"
#include "text/mlir.h"

enum { BATCH_SIZE = 64 }; // more would save forks, but fall out of the cache

// The IR's strings are never erased, and checking each comparison would slow the reader by half.
#define UNCHECKED_STRINGS                                                                          \
    ":intercept_strlen=0:intercept_memcmp=0:intercept_strchr=0:intercept_strspn=0"

typedef struct {
    Target base;
    Arena *arena;
    TargetOptions options; // its strings are copies, and none of them is NULL
    const char *runner;
    Availability availability;
    Server server;
    Patience patience;
    Symbolizer *symbolizer;
    Map edges;
} Builtin;

// Programs on their way through one pipeline.
typedef struct {
    Arena *arena;
    const char *pipeline;
    RunManner manner;
    bool wants_coverage;
    StringList texts;
    Module *const *programs; // if given, an unchanged one stands for its own output
    Run *runs;
    size_t done;
    bool trusts_input, has_retried;
} Job;

static bool start_server(Builtin *builtin, Error *error) {
    server_stop(&builtin->server);
    Launch launch = {.words = STRINGS(builtin->runner),
                     .environment = STRINGS(ASAN_SETTINGS UNCHECKED_STRINGS, UBSAN_SETTINGS)};
    return server_start(&builtin->server, launch, -1, error);
}

static void add_terminated(Text *input, const char *string) {
    text_add_bytes(input, string, strlen(string) + 1);
}

static void read_features(Builtin *builtin, Arena *arena, const char *bytes, size_t count,
                          Run *run) {
    for (size_t i = 0; i < count; i++) {
        uint32_t feature;
        memcpy(&feature, bytes + i * sizeof feature, sizeof feature);
        vec_push(arena, &run->features, feature);
        builtin->base.coverage +=
            map_add(builtin->arena, &builtin->edges, 1 + feature / FEATURES_PER_EDGE);
    }
}

// One writer made both texts, and the built-in passes bring no folding along.
static Run run_of_record(const Job *job, Outcome outcome, Chunk text) {
    if (outcome != OUTCOME_OUTPUT)
        return triage_message(job->arena, outcome, text.text, text.text);
    bool is_unchanged = string_equal(job->texts.items[job->done], text.text);
    const Module *output = is_unchanged && job->programs
                               ? job->programs[job->done]
                               : mlir_read(job->arena, text, NULL, &(Error){0});
    Change change = is_unchanged ? CHANGE_NONE : CHANGE_OWN;
    return (Run){outcome, output, .log = "", .change = output ? change : CHANGE_UNKNOWN};
}

static void read_records(Builtin *builtin, Job *job, const Text *output) {
    PassRecord record;
    for (size_t at = 0; job->done < job->texts.count && at + sizeof record <= output->length;) {
        memcpy(&record, output->chars + at, sizeof record);
        const char *features = output->chars + at + sizeof record;
        size_t feature_bytes = record.feature_count * sizeof(uint32_t);
        at += sizeof record + feature_bytes + record.text_length + 1;
        if (at > output->length)
            break;
        Run *run = &job->runs[job->done];
        *run = run_of_record(job, record.outcome,
                             (Chunk){features + feature_bytes, record.text_length, 1});
        job->done++;
        read_features(builtin, job->arena, features, record.feature_count, run);
    }
}

// Has one child work until the programs are done, or one of them ends it.
static void run_child(Builtin *builtin, Job *job) {
    Text input = {.arena = job->arena};
    add_terminated(&input, job->pipeline);
    add_terminated(&input, builtin->options.fault);
    add_terminated(&input, builtin->options.profile);
    size_t longest = 0;
    for (size_t i = job->done; i < job->texts.count; i++) {
        size_t before = input.length;
        add_terminated(&input, job->texts.items[i]);
        longest = input.length - before > longest ? input.length - before : longest;
    }
    Limits limits = patience_limits(&builtin->patience, longest, job->manner);
    limits.deadline = builtin->availability.deadline;
    Request request = {.seconds = 1 + limits.processor_seconds,
                       .program_seconds = limits.processor_seconds,
                       .wants_coverage = job->wants_coverage,
                       .trusts_input = job->trusts_input};
    Ending ending = server_run(&builtin->server, job->arena, &input, request, limits);
    read_records(builtin, job, &ending.output);
    if (job->done == job->texts.count) {
        patience_observe(&builtin->patience, input.length, ending.processor_seconds);
        return;
    }
    if (ending_is_from_outside(&ending) &&
        (!job->has_retried || availability_obstacle(&builtin->availability))) {
        job->has_retried = true;
        return;
    }
    Run *run = &job->runs[job->done++];
    *run = triage_death(builtin->symbolizer, job->arena, &ending, true);
    run->fails_without_pass = is_crash_or_hang(run) && builtin->server.exchange->is_reading;
}

static void restart_server(Builtin *builtin) {
    Error error;
    availability_check_files(&builtin->availability);
    if (!builtin->availability.loss)
        availability_note_start(&builtin->availability,
                                start_server(builtin, &error) ? NULL : error.message);
}

static void run_job(Builtin *builtin, Job *job) {
    while (job->done < job->texts.count) {
        const char *obstacle = availability_obstacle(&builtin->availability);
        if (obstacle)
            job->runs[job->done++] = run_not_made(job->arena, obstacle);
        else if (builtin->server.is_alive)
            run_child(builtin, job);
        else
            restart_server(builtin);
    }
}

static void screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs) {
    Builtin *builtin = (Builtin *)target;
    Job job = {arena,
               builtin->options.pipeline,
               RUN_QUICKLY,
               builtin->options.wants_coverage,
               .programs = programs,
               .runs = runs};
    // These were verified as IR. Their text is verified once one of them fails and is run alone.
    job.trusts_input = true;
    for (size_t i = 0; i < count; i++)
        vec_push(arena, &job.texts, mlir_write(arena, programs[i]));
    run_job(builtin, &job);
}

static Run run_alone(Target *target, Arena *arena, const Module *program, const char *pipeline,
                     RunManner manner) {
    Builtin *builtin = (Builtin *)target;
    Text text = {.arena = arena};
    text_add(&text, mlir_write(arena, program));
    Run run;
    Job job = {arena, pipeline ? pipeline : "",    manner,
               false, STRINGS(text_string(&text)), .runs = &run};
    run_job(builtin, &job);
    if (run.outcome != OUTCOME_NOT_RUN)
        patience_review(&builtin->patience, &text, manner, run.outcome == OUTCOME_HUNG);
    return run;
}

static StringList texts_of(Arena *arena, ProgramList programs) {
    StringList texts = {0};
    FOR_EACH (const Module *, program, programs)
        vec_push(arena, &texts, mlir_write(arena, program));
    return texts;
}

static size_t run_ahead(Target *target, Arena *arena, ProgramList programs, const char *pipeline,
                        Run *runs) {
    Builtin *builtin = (Builtin *)target;
    Job job = {arena, pipeline, RUN_QUICKLY, .texts = texts_of(arena, programs), .runs = runs};
    if (builtin->server.is_alive && !availability_obstacle(&builtin->availability))
        run_child(builtin, &job);
    return job.done;
}

static void close_builtin(Target *target) {
    Builtin *builtin = (Builtin *)target;
    server_stop(&builtin->server);
    symbolizer_free(builtin->symbolizer);
    arena_free(builtin->arena);
}

// The fault stays with the pipeline for which it was named.
static Target *open_pipeline(Target *target, const char *pipeline, Error *error) {
    TargetOptions options = ((Builtin *)target)->options;
    options.pipeline = pipeline;
    options.fault = NULL;
    options.deadline = target->availability->deadline;
    return builtin_open(&options, error);
}

static TargetOptions copy_options(Arena *arena, TargetOptions options) {
    const char **strings[] = {&options.pipeline, &options.fault, &options.profile,
                              &options.helper_folder};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = string_copy(arena, *strings[i] ? *strings[i] : "");
    return options;
}

Target *builtin_open(const TargetOptions *options, Error *error) {
    static const TargetMethods methods = {screen, run_alone, run_ahead, open_pipeline,
                                          close_builtin};
    Arena *arena = arena_new();
    Builtin *builtin = arena_make(arena, Builtin);
    *builtin = (Builtin){
        .base = {&methods, TARGET_BUILTIN, "irfuzz " IRFUZZ_VERSION, .ops = op_set_all(),
                 .batch_size = BATCH_SIZE, .availability = &builtin->availability},
        .arena = arena,
        .runner = path_join(arena, options->helper_folder, "irfuzz-passes"),
        .options = copy_options(arena, *options),
        .patience = patience_new(arena, options, 0.03),
        .symbolizer = symbolizer_new(),
    };
    builtin->availability = availability_new(arena, builtin->runner);
    builtin->availability.deadline = options->deadline;
    Pipeline pipeline;
    if (pipeline_read(arena, builtin->options.pipeline, options->fault, &pipeline, error)) {
        if (start_server(builtin, error))
            return &builtin->base;
        fail(error, "%s\nIt is part of irfuzz: build or install irfuzz again.", error->message);
    }
    close_builtin(&builtin->base);
    return NULL;
}
