// Finds out what a tool is, and sets it up as a target.
#include "os/file.h"
#include "target/tool/tool.h"
#include "target/triage/wording.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const Limits question_limits = {.processor_seconds = 10};

void tool_notice(const Tool *tool, const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (tool->notice)
        tool->notice(line);
}

// What the tool prints for a flag such as --help.
static const char *ask(Tool *tool, Arena *arena, const char *flag, Error *error) {
    Launch launch = {.environment = tool_environment(arena), .limits = question_limits};
    FOR_EACH (const char *, word, tool->words)
        vec_push(arena, &launch.words, word);
    vec_push(arena, &launch.words, flag);
    Ending ending;
    if (!process_run(arena, &launch, &ending, error))
        return NULL;
    tool->start_up_seconds = ending.processor_seconds;
    return string_printf(tool->arena, "%s%s", text_string(&ending.output),
                         text_string(&ending.errors));
}

static bool fail_for_missing_tool(const char *name, Error *error) {
    const char *fix = "Give -tool= the path of the program, or a name that is on PATH.";
    int version;
    if (sscanf(name, "mlir-opt-%d", &version) == 1)
        return fail(error, "%s\n%s On Debian and Ubuntu: apt-get install mlir-%d-tools",
                    error->message, fix, version);
    if (sscanf(name, "opt-%d", &version) == 1)
        return fail(error, "%s\n%s On Debian and Ubuntu: apt-get install llvm-%d", error->message,
                    fix, version);
    return fail(error, "%s\n%s%s", error->message, fix,
                strchr(name, ' ') ? " Each argument goes in a -tool_arg= of its own." : "");
}

// By its flags, since a downstream driver or a script may have any name.
static bool find_family(Tool *tool, Arena *arena, Error *error) {
    const char *name = tool->words.items[0];
    if (!(tool->help = ask(tool, arena, "--help", error)))
        return fail_for_missing_tool(name, error);
    if (contains_any(tool->help, STRINGS("-pass-pipeline", "-mlir-print-op-generic")))
        tool->base.family = TARGET_MLIR_OPT;
    else if (contains_any(tool->help, STRINGS("-passes=", "-print-passes")))
        tool->base.family = TARGET_LLVM_OPT;
    else
        return fail(
            error,
            "%s is like neither mlir-opt nor opt: its --help lists no --pass-pipeline and "
            "no --passes.\nIf it needs arguments, give each with -tool_arg=. It said:\n%.400s",
            name, tool->help);
    return true;
}

static bool find_version(Tool *tool, Arena *arena, Error *error) {
    const char *answer = ask(tool, arena, "--version", error);
    if (!answer)
        return false;
    StringList lines = string_split(tool->arena, answer, "\n");
    const char *version = lines.count ? lines.items[0] : "unknown version";
    FOR_EACH (const char *, line, lines) {
        const char *number = strstr(line, "LLVM version ");
        if (number) {
            tool->base.major_version = atoi(number + strlen("LLVM version "));
            version = line;
            break;
        }
    }
    tool->base.version = version + strspn(version, " \t");
    return true;
}

// LD_PRELOAD cannot hold a path with a space or a colon, so the library goes by its descriptor.
static void find_preload(Tool *tool, const char *helper_folder) {
    const char *path = path_join(tool->arena, helper_folder, "irfuzz-preload.so");
    const char *users = getenv("LD_PRELOAD");
    tool->preload_descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (tool->preload_descriptor >= 0)
        tool->preload_setting =
            string_printf(tool->arena, "LD_PRELOAD=%s /proc/%d/fd/%d", users ? users : "", getpid(),
                          tool->preload_descriptor);
}

static bool reads_its_input(Tool *tool, Arena *arena, Error *error) {
    Invocation nothing = {tool_arguments(tool, arena, NULL), .manner = RUN_AFRESH};
    Ending ending = tool_execute(tool, arena, &nothing).ending;
    return !has_failed(&ending) ||
           fail(error,
                "%s fails on an empty file, with no pass. Check each -tool_arg=. It said:\n%.600s",
                tool->words.items[0], text_string(&ending.errors));
}

static bool examine(Tool *tool, Arena *arena, const TargetOptions *options, Error *error) {
    if (!find_family(tool, arena, error) || !find_version(tool, arena, error))
        return false;
    // Start-up time shows how slow the build is: one with sanitizers needs more patience.
    tool->patience = patience_new(tool->arena, options, fmax(0.04, tool->start_up_seconds));
    if (!reads_its_input(tool, arena, error))
        return false;
    tool->base.ops = is_mlir(tool) ? tool_accepted_ops(tool, arena) : llvm_writable_ops();
    return !tool->pipeline || tool_learn_pipeline(tool, arena, tool->pipeline, error);
}

static void close_tool(Target *target) {
    Tool *tool = (Tool *)target;
    for (size_t i = 0; i < MAX_SERVERS; i++)
        server_stop(&tool->servers[i].server);
    coverage_free(tool->coverage);
    symbolizer_free(tool->symbolizer);
    close(tool->preload_descriptor);
    arena_free(tool->arena);
}

Target *tool_open(const TargetOptions *options, Error *error) {
    static const TargetMethods methods = {tool_screen, tool_run, close_tool};
    Arena *arena = arena_new(), *scratch = arena_new();
    Tool *tool = arena_make(arena, Tool);
    *tool = (Tool){
        .base = {&methods, .batch_size = MAX_BATCH_SIZE / 8},
        .arena = arena,
        .pipeline = options->pipeline ? string_copy(arena, options->pipeline) : NULL,
        .notice = options->notice,
        .wants_coverage = options->wants_coverage,
        .symbolizer = symbolizer_new(),
    };
    vec_push(arena, &tool->words, string_copy(arena, options->tool));
    FOR_EACH (const char *, argument, options->tool_arguments)
        vec_push(arena, &tool->words, string_copy(arena, argument));
    find_preload(tool, options->helper_folder);
    bool is_usable = examine(tool, scratch, options, error);
    arena_free(scratch);
    if (is_usable)
        return &tool->base;
    close_tool(&tool->base);
    return NULL;
}
