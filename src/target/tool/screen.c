// Screening by batches. A marked log says which program failed and which reached each new block, so
// little runs twice. Without one, a batch that has either is halved. A kind of failure counts only
// once it has been seen on a program by itself.
#include "ir/query.h"
#include "target/tool/batch.h"
#include "text/mlir.h"

#include <math.h>

enum {
    COMPARED_PROGRAMS = 8,
    SMALL_BATCH = 40, // takes about as long to run whole as in part
};

static void run_alone(ToolPipeline *pipeline, Arena *arena, Member *member) {
    *member->run = screen_single(pipeline, arena, member->program);
    member_settle(pipeline->tool, arena, member);
}

// False when the batch cannot be written.
static bool execute_batch(ToolPipeline *pipeline, Arena *arena, Batch batch, Execution *execution) {
    FOR_EACH (Member *, member, batch)
        *member->run = (Run){OUTCOME_OUTPUT, .log = ""};
    bool may_be_shallow = pipeline->base.may_defer_coverage &&
                          pipeline->batching == BATCHES_MARKED && batch.count > SMALL_BATCH;
    return batch_execute(pipeline, arena, batch, may_be_shallow, execution);
}

// A sanitizer writes past the shared log, so a report that the tool survived has no place in it.
static bool settle_by_markers(ToolPipeline *pipeline, Arena *arena, Batch batch,
                              const Execution *execution) {
    return pipeline->batching == BATCHES_MARKED && !execution->has_recovered &&
           batch_format_of(pipeline->tool)->settle_marked(pipeline, arena, batch, execution);
}

static void settle_as_a_whole(ToolPipeline *pipeline, Arena *arena, Batch batch,
                              const Execution *execution) {
    const Ending *ending = &execution->ending;
    Diagnostics errors = errors_in(arena, text_string(&ending->errors));
    rearm_hits(pipeline->tool, execution->hits);
    if (!ending_is_failure(ending) && !errors.count && !execution->hits.count &&
        pipeline->batching == BATCHES_OPAQUE &&
        batch_format_of(pipeline->tool)->read_print(arena, batch, execution)) {
        FOR_EACH (Member *, member, batch)
            member_settle(pipeline->tool, arena, member);
        return;
    }
    // A diagnostic's line number tells which program it is about, even when the parser gave it.
    FOR_EACH (Diagnostic, error, errors) {
        Member *named = NULL;
        FOR_EACH (Member *, member, batch)
            if (member->first_line && member->first_line <= error.line)
                named = member;
        if (named && !named->is_done)
            run_alone(pipeline, arena, named);
    }
}

// The loop

// A restart costs about as much as reading 60 programs. With markers, only the rest of the batch is
// read again; without them, everything is run again, many times.
static void adapt_batch_size(ToolPipeline *pipeline, size_t settled, bool was_restarted) {
    double kept = pow(0.995, (double)settled);
    pipeline->recent_programs = pipeline->recent_programs * kept + (double)settled;
    pipeline->recent_restarts = pipeline->recent_restarts * kept + was_restarted;
    double gap = (pipeline->recent_programs + 8) / (pipeline->recent_restarts + 0.25 * kept);
    double size = pipeline->batching == BATCHES_MARKED ? fmin(sqrt(120 * gap), 4 * gap) : gap / 2;
    bool is_calm = pipeline->recent_restarts < 0.1 && pipeline->recent_programs > 100;
    pipeline->base.batch_size =
        is_calm ? MAX_BATCH_SIZE : (size_t)fmax(1, fmin(size, MAX_BATCH_SIZE));
}

// Settles what one run of the batch accounts for.
static Execution run_once(ToolPipeline *pipeline, Arena *arena, Batch batch) {
    Execution execution = {0};
    if (!execute_batch(pipeline, arena, batch, &execution)) {
        FOR_EACH (Member *, member, batch)
            if (!target_input_text(&pipeline->base, arena, member->program))
                run_alone(pipeline, arena, member);
    } else if (!settle_by_markers(pipeline, arena, batch, &execution)) {
        settle_as_a_whole(pipeline, arena, batch, &execution);
    }
    return execution;
}

// Runs a batch once, and moves the members that it settled to the front. Returns their number.
static size_t settle(ToolPipeline *pipeline, Arena *arena, Batch batch) {
    Execution execution = run_once(pipeline, arena, batch);
    size_t settled = 0;
    for (size_t i = 0; i < batch.count; i++) {
        Member *member = batch.items[i];
        if (member->is_done) {
            batch.items[i] = batch.items[settled];
            batch.items[settled++] = member;
        }
    }
    adapt_batch_size(pipeline, settled,
                     settled < batch.count &&
                         (!execution.is_shallow || ending_is_failure(&execution.ending)));
    return settled;
}

static void screen_members(ToolPipeline *pipeline, Arena *arena, Batch all) {
    for (size_t start = 0; start < all.count;) {
        if (tool_obstacle(pipeline->tool)) {
            *all.items[start++]->run = run_not_made(arena, tool_obstacle(pipeline->tool));
            continue;
        }
        size_t size = all.count - start;
        size = size < pipeline->base.batch_size ? size : pipeline->base.batch_size;
        Batch batch = batch_part(all, start, start + size);
        size_t settled =
            size > 1 || pipeline->batching == BATCHES_MARKED ? settle(pipeline, arena, batch) : 0;
        if (!settled && size == 1) {
            run_alone(pipeline, arena, batch.items[0]);
            adapt_batch_size(pipeline, 1, false);
        } else if (!settled) {
            screen_members(pipeline, arena, batch_part(batch, 0, size / 2));
            screen_members(pipeline, arena, batch_part(batch, size / 2, size));
        }
        start += settled ? settled : size;
    }
}

// Choosing how to batch

// Whether a batch of two sample programs gives two results.
static bool batching_works(ToolPipeline *pipeline, Arena *arena) {
    Error error;
    const char *sample = pipeline->tool->ops.has[OP_FUNC] ? "func.func @sample() { return }" : "";
    const Module *program = mlir_read(arena, chunk_of(sample), NULL, &error);
    Run runs[2];
    Member first = {program, .run = &runs[0]}, second = {program, .run = &runs[1]};
    Batch batch = {(Member *[]){&first, &second}, 2};
    Execution execution;
    if (!execute_batch(pipeline, arena, batch, &execution) || ending_is_failure(&execution.ending))
        return false;
    const BatchFormat *format = batch_format_of(pipeline->tool);
    return pipeline->batching == BATCHES_OPAQUE
               ? format->read_print(arena, batch, &execution)
               : format->has_markers(arena, batch, &execution.ending.errors);
}

static void choose_batching(ToolPipeline *pipeline, Arena *arena) {
    tool_try_serving(pipeline->tool, arena);
    const char *anchored = with_anchors(pipeline, arena, pipeline->passes);
    // Markers are cheap only with a fork server, whose log is in shared memory.
    Batching first = pipeline->tool->can_serve ? BATCHES_MARKED : BATCHES_OPAQUE;
    for (pipeline->batching = first; pipeline->batching != BATCHES_OFF; pipeline->batching++)
        for (size_t attempt = 0;; attempt++) {
            pipeline->batch_arguments = batch_format_of(pipeline->tool)
                                            ->arguments(pipeline->tool, pipeline->arena, anchored,
                                                        pipeline->batching, attempt);
            if (!pipeline->batch_arguments.count)
                break;
            if (batching_works(pipeline, arena))
                return;
        }
    tool_notice(pipeline->tool,
                "no batches, since the pipeline fails when several programs share an input");
    // A trial that the deadline cut short is made again if the deadline is lifted.
    if (tool_obstacle(pipeline->tool))
        pipeline->batching = BATCHES_UNTRIED;
}

static bool has_batches(ToolPipeline *pipeline, Arena *arena) {
    if (pipeline->batching == BATCHES_UNTRIED)
        choose_batching(pipeline, arena);
    return pipeline->batching == BATCHES_MARKED || pipeline->batching == BATCHES_OPAQUE;
}

static bool agree(const Run *batched, const Run *alone) {
    return batched->outcome != OUTCOME_DECLINED &&
           (!batched->output || module_size(batched->output) == module_size(alone->output));
}

static bool is_failure(const Run *run) {
    return is_crash_or_hang(run) || run->outcome == OUTCOME_INVALID_OUTPUT;
}

// A pass may do nothing, or give up, unless its module is the top one.
static void compare_with_alone(ToolPipeline *pipeline, Arena *arena, Batch batch) {
    size_t differences = 0;
    for (size_t i = 0; i < batch.count && pipeline->compared_count < COMPARED_PROGRAMS; i++) {
        const Member *member = batch.items[i];
        Run alone = run_single(pipeline, arena, member->program, pipeline->passes, RUN_QUICKLY);
        differences += alone.output && !agree(member->run, &alone);
        pipeline->compared_count += alone.outcome != OUTCOME_NOT_RUN;
        if (is_failure(&alone) && !is_failure(member->run))
            *member->run = alone;
    }
    if (differences < 2)
        return;
    pipeline->batching = BATCHES_OFF;
    tool_notice(pipeline->tool,
                "no batches, since the pipeline works differently on a nested module");
    FOR_EACH (Member *, member, batch)
        run_alone(pipeline, arena, member);
}

// The members by their keys, in the order in which the keys first occur.
typedef struct {
    VEC(Batch *) all;
    Map by_key;
} Groups;

static void add_to_group(Arena *arena, Groups *groups, uint64_t key, Member *member, size_t most) {
    Batch *group = map_get(&groups->by_key, key);
    if (!group) {
        group = arena_make(arena, Batch);
        group->items = arena_array(arena, Member *, most);
        map_put(arena, &groups->by_key, key, group);
        vec_push(arena, &groups->all, group);
    }
    group->items[group->count++] = member;
}

void screen_in_batches(ToolPipeline *pipeline, Arena *arena, Module *const *programs, size_t count,
                       Run *runs) {
    bool can_batch = has_batches(pipeline, arena);
    Groups groups = {0};
    for (size_t i = 0; i < count; i++) {
        Member *member = arena_make(arena, Member);
        *member = (Member){programs[i], .run = &runs[i]};
        uint64_t key = can_batch ? batch_format_of(pipeline->tool)->key(programs[i]) : 0;
        if (key)
            add_to_group(arena, &groups, key, member, count - i);
        else
            run_alone(pipeline, arena, member);
    }
    // Looking for culprits may take about a fifth of the time.
    pipeline->searches_left += count / 128 + 1;
    FOR_EACH (Batch *, group, groups.all) {
        screen_members(pipeline, arena, *group);
        if (is_mlir(pipeline->tool))
            compare_with_alone(pipeline, arena, *group);
    }
}

static size_t count_leading(Batch batch, bool are_done) {
    size_t count = 0;
    while (count < batch.count && batch.items[count]->is_done == are_done)
        count++;
    return count;
}

size_t run_leading_programs(ToolPipeline *pipeline, Arena *arena, ProgramList programs, Run *runs) {
    Batch all = has_batches(pipeline, arena)
                    ? batch_of_leading(pipeline->tool, arena, programs, runs)
                    : (Batch){0};
    for (size_t size = all.count; size && !tool_obstacle(pipeline->tool);) {
        Batch batch = batch_part(all, 0, size);
        run_once(pipeline, arena, batch);
        // A failure can leave the members before it with no output.
        size_t waiting = count_leading(batch, false);
        size = waiting < size ? waiting : size / 2;
    }
    return count_leading(all, true);
}
