// Gets the tool to run once: by a fork server where that works, and else as a new process.
#include "support/hash.h"
#include "target/tool/tool.h"

#include <signal.h>
#include <stdio.h>

#define MALLOC_TUNABLES "GLIBC_TUNABLES=glibc.malloc.tcache_count=0"

// Makes a recoverable report of UBSan fatal, so that it stands in the log where it happened.
static const char *with_halting(const Tool *tool, Arena *arena, const char *ubsan_settings) {
    return string_printf(arena, "%s%s", ubsan_settings,
                         tool->reports_are_crashes ? ":halt_on_error=1" : "");
}

StringList tool_environment(const Tool *tool, Arena *arena) {
    // Freed memory is overwritten at once, which turns most uses after free into steady crashes.
    // A sanitizer is to abort like any other crash, rather than exit as for a diagnostic.
    StringList settings = string_split(arena,
                                       "MALLOC_PERTURB_=165 " MALLOC_TUNABLES " "
                                       "ASAN_OPTIONS=abort_on_error=1:detect_leaks=0",
                                       " ");
    vec_push(arena, &settings, with_halting(tool, arena, "UBSAN_OPTIONS=abort_on_error=1"));
    return settings;
}

static Limits limits_for(const Tool *tool, const Invocation *invocation, size_t text_length) {
    const Patience *patience = invocation->patience ? invocation->patience : &tool->patience;
    Limits limits = patience_limits(patience, text_length, invocation->manner);
    limits.deadline = tool->availability.deadline;
    return limits;
}

static Execution execution_not_made(Arena *arena, const char *reason) {
    return (Execution){{.signal = SIGKILL, .errors.arena = arena},
                       .not_run = string_copy(arena, reason)};
}

// Screening has fixed addresses, so that one seed gives the same coverage every time. A run that
// confirms a crash or names it has random ones, as the reproducer will.
static bool has_fixed_addresses(const Invocation *invocation) {
    return invocation->manner == RUN_QUICKLY && !invocation->quarantines;
}

static Launch launch_for(const Tool *tool, Arena *arena, const Invocation *invocation) {
    Launch launch = {.environment = tool_environment(tool, arena),
                     .folder = tool->work_folder,
                     .limits.deadline = tool->availability.deadline};
    vec_push(arena, &launch.environment, ASAN_SETTINGS);
    vec_push(arena, &launch.environment, with_halting(tool, arena, UBSAN_SETTINGS));
    vec_push(arena, &launch.environment, "LLVM_DISABLE_SYMBOLIZATION=1");
    launch.fixes_addresses = has_fixed_addresses(invocation);
    if (launch.fixes_addresses)
        vec_push(arena, &launch.environment, tool->heap_setting);
    if (tool->work_folder)
        vec_push(arena, &launch.environment, string_printf(arena, "TMPDIR=%s", tool->work_folder));
    if (tool->preload_setting)
        vec_push(arena, &launch.environment, tool->preload_setting);
    FOR_EACH (const char *, word, tool->words)
        vec_push(arena, &launch.words, word);
    FOR_EACH (const char *, argument, invocation->arguments)
        vec_push(arena, &launch.words, argument);
    vec_push(arena, &launch.words, TOOL_INPUT);
    return launch;
}

static Execution in_new_process(Tool *tool, Arena *arena, const Invocation *invocation) {
    Launch launch = launch_for(tool, arena, invocation);
    launch.input = invocation->input.chars;
    launch.input_length = invocation->input.length;
    launch.limits = limits_for(tool, invocation, launch.input_length);
    if (invocation->manner == RUN_QUICKLY || 3 * tool->start_up_seconds > 1)
        launch.limits.processor_seconds += 3 * tool->start_up_seconds;
    if (invocation->setting)
        vec_push(arena, &launch.environment, invocation->setting);
    Execution execution = {0};
    Error error;
    bool has_started = process_run(arena, &launch, &execution.ending, &error);
    availability_check_files(&tool->availability);
    availability_note_start(&tool->availability, has_started ? NULL : error.message);
    return has_started ? execution : execution_not_made(arena, error.message);
}

// Servers

static bool start_server(Tool *tool, Arena *arena, const Invocation *invocation, Server *server) {
    Launch launch = launch_for(tool, arena, invocation);
    vec_push(arena, &launch.environment, SERVE_VARIABLE "=1");
    vec_push(arena, &launch.environment, "LD_BIND_NOW=1"); // once, rather than in every child
    // With small pages, much of a child's time goes to page faults as its heap grows.
    vec_push(arena, &launch.environment, MALLOC_TUNABLES ":glibc.malloc.hugetlb=1");
    launch.input = "\n";
    launch.input_length = 1;
    Error error;
    server_stop(server);
    int code = invocation->is_covered ? coverage_descriptor(tool->coverage) : -1;
    if (!server_start(server, launch, code, &error))
        return false;
    availability_check_files(&tool->availability);
    // A script that looks at the input before it starts the tool has to see every input.
    if (tool->availability.loss || process_has_read_input(&server->process) ||
        (invocation->is_covered && !coverage_attach(tool->coverage, server->exchange)))
        server_stop(server);
    return server->is_alive;
}

// Takes the place of the server that has been idle longest. NULL when none can be started.
static Server *server_for(Tool *tool, Arena *arena, const Invocation *invocation) {
    uint64_t key = hash_combine(hash_string(string_join(arena, invocation->arguments, "\n")),
                                invocation->is_covered);
    key = hash_combine(key, has_fixed_addresses(invocation));
    ServerSlot *slot = &tool->servers[0];
    for (size_t i = 1; i < MAX_SERVERS && slot->key != key; i++)
        if (tool->servers[i].key == key || tool->servers[i].last_use < slot->last_use)
            slot = &tool->servers[i];
    bool is_ready = slot->key == key && slot->server.is_alive;
    slot->key = key;
    slot->last_use = ++tool->use_count;
    return is_ready || start_server(tool, arena, invocation, &slot->server) ? &slot->server : NULL;
}

static Execution by_server(Tool *tool, Arena *arena, const Invocation *invocation, Server *server) {
    Limits limits = limits_for(tool, invocation, invocation->input.length);
    Request request = {
        .seconds = limits.processor_seconds + tool->start_up_seconds, // for loading dialects
        .program_seconds =
            limits_for(tool, invocation, invocation->longest_program).processor_seconds,
        .last_marker = (uint32_t)invocation->last_marker,
        .fatal_free = invocation->fatal_free,
        .quarantines = invocation->quarantines};
    snprintf(request.marker, sizeof request.marker, "%s",
             invocation->marker ? invocation->marker : "");
    // Each marker starts the timer again, so the whole may take longer than its own limit.
    limits.processor_seconds += request.program_seconds;

    Execution execution = {0};
    Exchange *exchange = server->exchange;
    do {
        if (invocation->is_covered)
            coverage_arm_rare_blocks(tool->coverage, exchange, invocation->rare_blocks);
        execution.ending = server_run(server, arena, &invocation->input, request, limits);
        // Before anything reads the tool's files, which may have been cut short.
        availability_check_files(&tool->availability);
        if (tool->availability.loss)
            return execution;
        coverage_disarm_rare_blocks(tool->coverage, exchange);
        execution.is_shallow = invocation->is_covered &&
                               coverage_deepen(tool->coverage, exchange) &&
                               !invocation->defers_new_blocks;
        for (size_t i = 0; execution.is_shallow && i < exchange->hit_count; i++)
            coverage_rearm(tool->coverage, exchange->hits[i].block);
        if (execution.is_shallow && !server->is_alive)
            return execution;
    } while (execution.is_shallow && !invocation->may_be_shallow);
    execution.stale_free = exchange->stale_free;
    for (size_t i = 0; i < exchange->hit_count; i++)
        vec_push(arena, &execution.hits, exchange->hits[i]);
    for (size_t i = 0; i < exchange->rare_hit_count; i++)
        vec_push(arena, &execution.rare_hits, exchange->rare_hits[i]);
    return execution;
}

static bool serves_faithfully(Tool *tool, Arena *arena, const Invocation *trial,
                              const Ending *expected) {
    Server *server = server_for(tool, arena, trial);
    if (!server)
        return false;
    Ending ending = by_server(tool, arena, trial, server).ending;
    return !ending_is_death(&ending) && ending.exit_status == expected->exit_status &&
           string_equal(text_string(&ending.output), text_string(&expected->output));
}

static void try_coverage(Tool *tool, Arena *arena, Invocation trial, const Ending *expected) {
    tool->coverage = coverage_new(!is_mlir(tool));
    trial.is_covered = true;
    if (serves_faithfully(tool, arena, &trial, expected))
        return;
    tool_notice(tool, "no block coverage, since it needs x86-64 code with unwind tables that can "
                      "run from shared memory");
    coverage_free(tool->coverage);
    tool->coverage = NULL;
}

void tool_try_serving(Tool *tool, Arena *arena) {
    if (tool->has_tried_serving || tool_obstacle(tool))
        return;
    Invocation trial = {tool_arguments(tool, arena, NULL), tool_sample(tool, arena),
                        .manner = RUN_AFRESH};
    Ending expected = in_new_process(tool, arena, &trial).ending;
    trial.manner = RUN_QUICKLY;
    tool->can_serve = tool->preload_setting && serves_faithfully(tool, arena, &trial, &expected);
    if (!tool->can_serve)
        tool_notice(tool, "no fork server and no block coverage, since %s",
                    tool->preload_setting
                        ? "the tool is static, refuses LD_PRELOAD, or is a script that does more "
                          "than `exec` it"
                        : "irfuzz-preload.so is missing");
    if (tool->can_serve && tool->wants_coverage && !tool->coverage)
        try_coverage(tool, arena, trial, &expected);
    // A trial that the deadline cut short is made again if the deadline is lifted.
    tool->has_tried_serving = !tool_obstacle(tool);
}

static Execution execute_once(Tool *tool, Arena *arena, const Invocation *invocation) {
    if (tool_obstacle(tool))
        return execution_not_made(arena, tool_obstacle(tool));
    Server *server = NULL;
    if (invocation->manner == RUN_QUICKLY && tool->can_serve)
        server = server_for(tool, arena, invocation);
    Execution execution = server ? by_server(tool, arena, invocation, server)
                                 : in_new_process(tool, arena, invocation);
    bool was_killed = ending_is_from_outside(&execution.ending);
    if (tool->availability.loss || (was_killed && tool_obstacle(tool)))
        return execution_not_made(arena, tool_obstacle(tool));
    if (was_killed && !execution.not_run)
        execution.not_run = KILLED_FROM_OUTSIDE;
    return execution;
}

Execution tool_execute(Tool *tool, Arena *arena, const Invocation *invocation) {
    Invocation possible = *invocation;
    if (possible.manner == RUN_QUICKLY)
        tool_try_serving(tool, arena);
    possible.is_covered &= tool->coverage != NULL;
    Execution execution = execute_once(tool, arena, &possible);
    if (execution.not_run)
        execution = execute_once(tool, arena, &possible);
    // The tool goes on after a report when a script sets UBSAN_OPTIONS itself, for example.
    execution.has_recovered = tool->reports_are_crashes &&
                              has_sanitizer_report(text_string(&execution.ending.errors)) &&
                              !ending_is_death(&execution.ending);
    if (execution.has_recovered)
        execution.ending.signal = SIGABRT;
    return execution;
}
