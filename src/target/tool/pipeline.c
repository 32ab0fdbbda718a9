// The methods of a target for an external tool.
#include "target/tool/pipeline.h"

static void screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs) {
    ToolPipeline *pipeline = (ToolPipeline *)target;
    screen_in_batches(pipeline, arena, programs, count, runs);
    find_changes(pipeline, arena, programs, count, runs);
    lower_runs(pipeline, arena, programs, count, runs);
    const Coverage *coverage = pipeline->tool->coverage;
    target->coverage = coverage ? coverage_size(coverage) : 0;
}

static Run run(Target *target, Arena *arena, const Module *program, const char *passes,
               RunManner manner) {
    ToolPipeline *pipeline = (ToolPipeline *)target;
    Run result = run_single(pipeline, arena, program, passes, manner);
    lower_run(pipeline, arena, program, passes, &result);
    return result;
}

static size_t run_ahead(Target *target, Arena *arena, ProgramList programs, const char *passes,
                        Run *runs) {
    ToolPipeline *pipeline = (ToolPipeline *)target;
    ToolPipeline *uncovered = uncovered_pipeline(pipeline, passes);
    size_t count = uncovered ? run_leading_programs(uncovered, arena, programs, runs) : 0;
    if (string_equal(passes, pipeline->passes))
        lower_runs(pipeline, arena, (Module *const *)programs.items, count, runs);
    return count;
}

static void close_pipeline(Target *target) {
    ToolPipeline *pipeline = (ToolPipeline *)target;
    FOR_EACH (ToolPipeline *, uncovered, pipeline->uncovered)
        close_pipeline(&uncovered->base);
    tool_release(pipeline->tool);
    arena_free(pipeline->arena);
}

static Target *open_another(Target *target, const char *passes, Error *error);

// Takes over the caller's hold on the tool, also when it fails. `owner` may be NULL.
static Target *open_pipeline(Tool *tool, const char *passes, const ToolPipeline *owner,
                             Error *error) {
    static const TargetMethods methods = {screen, run, run_ahead, open_another, close_pipeline};
    Arena *arena = arena_new(), *scratch = arena_new();
    ToolPipeline *pipeline = arena_make(arena, ToolPipeline);
    *pipeline = (ToolPipeline){
        .base = {&methods, tool->family, tool->version, tool->major_version, tool->ops,
                 .batch_size = MAX_BATCH_SIZE / 8, .availability = &tool->availability},
        .arena = arena,
        .tool = tool,
        .passes = passes ? string_copy(arena, passes) : NULL,
        .patience = owner ? owner->patience : tool->patience,
        .is_uncovered = owner,
    };
    pipeline->patience.arena = arena;
    pipeline->patience.slow_inputs = (Map){0};
    if (owner)
        inherit_anchors(pipeline, scratch, owner);
    bool is_usable = !passes || learn_anchors(pipeline, scratch, passes, error);
    arena_free(scratch);
    if (is_usable)
        return &pipeline->base;
    close_pipeline(&pipeline->base);
    return NULL;
}

static Target *open_another(Target *target, const char *passes, Error *error) {
    Tool *tool = ((ToolPipeline *)target)->tool;
    tool->user_count++;
    return open_pipeline(tool, passes, NULL, error);
}

ToolPipeline *uncovered_pipeline(ToolPipeline *owner, const char *passes) {
    FOR_EACH (ToolPipeline *, known, owner->uncovered)
        if (string_equal(known->passes, passes))
            return known;
    owner->tool->user_count++;
    ToolPipeline *opened = (ToolPipeline *)open_pipeline(owner->tool, passes, owner, &(Error){0});
    if (opened)
        vec_push(owner->arena, &owner->uncovered, opened);
    return opened;
}

static bool check_lowering(ToolPipeline *pipeline, Error *error) {
    const Tool *tool = pipeline->tool;
    if (!is_mlir(tool))
        return fail(error, "-lower is for an mlir-opt, and %s is an opt", tool->words.items[0]);
    Arena *scratch = arena_new();
    bool is_usable = learn_anchors(pipeline, scratch, tool->lowering, error) ||
                     fail(error, "-lower: %s", string_copy(scratch, error->message));
    arena_free(scratch);
    return is_usable;
}

Target *tool_target_open(const TargetOptions *options, Error *error) {
    Tool *tool = tool_open(options, error);
    Target *target = tool ? open_pipeline(tool, options->pipeline, NULL, error) : NULL;
    if (!target || !tool->lowering || check_lowering((ToolPipeline *)target, error))
        return target;
    close_pipeline(target);
    return NULL;
}

void target_watch_block(Target *target, uint32_t block, bool is_watched) {
    Tool *tool = ((ToolPipeline *)target)->tool;
    // The files of a lost tool may have been cut short.
    if (tool->coverage && !tool->availability.loss)
        (is_watched ? coverage_rearm : coverage_disarm)(tool->coverage, block);
}

Command target_command(const Target *target, Arena *arena, const char *pipeline) {
    const ToolPipeline *owner = (const ToolPipeline *)target;
    const Tool *tool = owner->tool;
    Command command = {.environment = tool_environment(tool, arena)};
    StringList arguments = tool_arguments(tool, arena, with_anchors(owner, arena, pipeline));
    FOR_EACH (const char *, word, tool->words)
        vec_push(arena, &command.words, string_copy(arena, word));
    FOR_EACH (const char *, argument, arguments)
        vec_push(arena, &command.words, argument);
    return command;
}
