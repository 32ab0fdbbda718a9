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
    CHEAP_HITS = 500, // so few breakpoints add little to the time of a run
};

static const BatchFormat *format_of(const Tool *tool) {
    return is_mlir(tool) ? &mlir_batches : &llvm_batches;
}

static Batch part_of(Batch batch, size_t start, size_t end) {
    return (Batch){batch.items + start, end - start};
}

static void run_alone(Tool *tool, Arena *arena, Member *member) {
    *member->run = tool_screen_alone(tool, arena, member->program);
    member->is_done = true;
}

static void rearm(Tool *tool, HitList hits) {
    FOR_EACH (Hit, hit, hits)
        coverage_rearm(tool->coverage, hit.block);
}

// False when the batch cannot be written.
static bool execute_batch(Tool *tool, Arena *arena, Batch batch, Execution *execution) {
    Invocation invocation = {
        tool->batch_arguments, {.arena = arena}, .manner = RUN_QUICKLY, .is_covered = true};
    FOR_EACH (Member *, member, batch) {
        *member->run = (Run){OUTCOME_OUTPUT, .log = ""};
        member->log_start = member->log_end = 0;
    }
    if (!format_of(tool)->write(tool, arena, batch, &invocation))
        return false;
    invocation.may_be_shallow = tool->base.may_defer_coverage && tool->batching == BATCHES_MARKED &&
                                batch.count > SMALL_BATCH;
    *execution = tool_execute(tool, arena, &invocation);
    if (!ending_is_death(&execution->ending) && execution->hits.count < CHEAP_HITS)
        patience_observe(&tool->patience, invocation.input.length,
                         execution->ending.processor_seconds);
    return true;
}

// Marked batches

// Hits are in the order of the log. Those made while parsing belong to nobody.
static HitList hits_of(const Member *member, HitList hits) {
    size_t first = 0, end;
    while (first < hits.count && hits.items[first].log_length <= member->log_start)
        first++;
    for (end = first; end < hits.count && hits.items[end].log_length <= member->log_end;)
        end++;
    return end > first ? (HitList){hits.items + first, end - first, 0} : (HitList){0};
}

// False when the member was blamed for a crash, and is fine by itself.
static bool settle_marked(Tool *tool, Arena *arena, Member *member, const Execution *execution) {
    const Ending *whole = &execution->ending;
    Ending own = member->log_end == whole->errors.length ? *whole : (Ending){0};
    own.errors = (Text){.arena = arena};
    text_add_bytes(&own.errors, whole->errors.chars + member->log_start,
                   member->log_end - member->log_start);
    HitList hits = hits_of(member, execution->hits);
    member->is_done = true;
    if (!format_of(tool)->read_marked(arena, text_string(&own.errors), has_failed(&own),
                                      member->run)) {
        *member->run = apparent_failure(tool, arena, &own, true);
        if (!recall_meaning(tool, member->run)) {
            bool has_crashed = member->run->outcome == OUTCOME_CRASHED;
            *member->run =
                tool_run(&tool->base, arena, member->program, tool->pipeline, RUN_QUICKLY);
            credit_hits(tool, arena, hits, member->run);
            return !has_crashed || member->run->outcome != OUTCOME_OUTPUT;
        }
    }
    credit_hits(tool, arena, hits, member->run);
    return true;
}

// One of the programs before an innocent victim may have damaged the heap, and may show it alone.
static void look_for_culprit(Tool *tool, Arena *arena, Batch earlier) {
    FOR_EACH (Member *, member, earlier) {
        if (!member->is_done || member->run->outcome != OUTCOME_OUTPUT || !tool->searches_left)
            continue;
        tool->searches_left--;
        Run run = tool_run(&tool->base, arena, member->program, tool->pipeline, RUN_QUICKLY);
        if (run.outcome == OUTCOME_CRASHED)
            *member->run = run;
    }
}

// False when the log blames no member for the way that the batch ended.
static bool settle_by_markers(Tool *tool, Arena *arena, Batch batch, const Execution *execution) {
    if (!format_of(tool)->divide_log(batch, &execution->ending.errors))
        return false;
    size_t reached = batch.count;
    while (reached && !batch.items[reached - 1]->log_end)
        reached--;
    if (!reached || (has_failed(&execution->ending) &&
                     batch.items[reached - 1]->log_end != execution->ending.errors.length))
        return false;
    for (size_t i = 0; i < reached; i++) {
        // Such a member runs again, to reach the new breakpoints.
        if (execution->is_shallow && hits_of(batch.items[i], execution->hits).count)
            continue;
        if (!settle_marked(tool, arena, batch.items[i], execution))
            look_for_culprit(tool, arena, part_of(batch, 0, i));
    }
    return true;
}

// Opaque batches

static void settle_as_a_whole(Tool *tool, Arena *arena, Batch batch, const Execution *execution) {
    const Ending *ending = &execution->ending;
    Diagnostics errors = errors_in(arena, text_string(&ending->errors));
    rearm(tool, execution->hits);
    if (!has_failed(ending) && !errors.count && !execution->hits.count &&
        tool->batching == BATCHES_OPAQUE &&
        format_of(tool)->read_opaque(arena, batch, &ending->output)) {
        FOR_EACH (Member *, member, batch)
            member->is_done = true;
        return;
    }
    // A diagnostic's line tells whom it is about, even when the parser gave it.
    FOR_EACH (Diagnostic, error, errors) {
        Member *named = NULL;
        FOR_EACH (Member *, member, batch)
            if (member->first_line && member->first_line <= error.line)
                named = member;
        if (named && !named->is_done)
            run_alone(tool, arena, named);
    }
}

// The loop

// A restart costs about as much as reading 60 programs. With markers, only the rest of the batch is
// read again; without them, everything is run again, many times.
static void adapt_batch_size(Tool *tool, size_t settled, bool was_restarted) {
    double kept = pow(0.995, (double)settled);
    tool->recent_programs = tool->recent_programs * kept + (double)settled;
    tool->recent_restarts = tool->recent_restarts * kept + was_restarted;
    double gap = (tool->recent_programs + 8) / (tool->recent_restarts + 0.25 * kept);
    double size = tool->batching == BATCHES_MARKED ? fmin(sqrt(120 * gap), 4 * gap) : gap / 2;
    bool is_calm = tool->recent_restarts < 0.1 && tool->recent_programs > 100;
    tool->base.batch_size = is_calm ? MAX_BATCH_SIZE : (size_t)fmax(1, fmin(size, MAX_BATCH_SIZE));
}

// Runs a batch once, and moves the members that it settled to the front. Returns their number.
static size_t settle(Tool *tool, Arena *arena, Batch batch) {
    Execution execution = {0};
    if (!execute_batch(tool, arena, batch, &execution)) {
        FOR_EACH (Member *, member, batch)
            if (!target_input_text(&tool->base, arena, member->program))
                run_alone(tool, arena, member);
    } else if (tool->batching != BATCHES_MARKED ||
               !settle_by_markers(tool, arena, batch, &execution)) {
        settle_as_a_whole(tool, arena, batch, &execution);
    }
    size_t settled = 0;
    for (size_t i = 0; i < batch.count; i++) {
        Member *member = batch.items[i];
        if (member->is_done) {
            batch.items[i] = batch.items[settled];
            batch.items[settled++] = member;
        }
    }
    adapt_batch_size(tool, settled,
                     settled < batch.count &&
                         (!execution.is_shallow || has_failed(&execution.ending)));
    return settled;
}

static void screen_members(Tool *tool, Arena *arena, Batch all) {
    for (size_t start = 0; start < all.count;) {
        size_t size = all.count - start;
        size = size < tool->base.batch_size ? size : tool->base.batch_size;
        Batch batch = part_of(all, start, start + size);
        size_t settled =
            size > 1 || tool->batching == BATCHES_MARKED ? settle(tool, arena, batch) : 0;
        if (!settled && size == 1) {
            run_alone(tool, arena, batch.items[0]);
            adapt_batch_size(tool, 1, false);
        } else if (!settled) {
            screen_members(tool, arena, part_of(batch, 0, size / 2));
            screen_members(tool, arena, part_of(batch, size / 2, size));
        }
        start += settled ? settled : size;
    }
}

// Choosing how to batch

// Whether two samples come through as two.
static bool batching_works(Tool *tool, Arena *arena) {
    Error error;
    const char *sample = tool->base.ops.has[OP_FUNC] ? "func.func @sample() { return }" : "";
    const Module *program = mlir_read(arena, chunk_of(sample), NULL, &error);
    Run runs[2];
    Member first = {program, .run = &runs[0]}, second = {program, .run = &runs[1]};
    Batch batch = {(Member *[]){&first, &second}, 2};
    Execution execution;
    if (!execute_batch(tool, arena, batch, &execution) || has_failed(&execution.ending))
        return false;
    const BatchFormat *format = format_of(tool);
    const Text *log = &execution.ending.errors;
    if (tool->batching == BATCHES_OPAQUE)
        return format->read_opaque(arena, batch, &execution.ending.output);
    return format->divide_log(batch, log) && second.log_end &&
           format->read_marked(arena, string_slice(arena, log->chars, first.log_end), false, runs);
}

static void choose_batching(Tool *tool, Arena *arena) {
    tool_try_serving(tool, arena);
    // Markers need the preloaded library to be cheap, and pass by whatever a script does.
    Batching first = tool->can_serve ? BATCHES_MARKED : BATCHES_OPAQUE;
    for (tool->batching = first; tool->batching != BATCHES_OFF; tool->batching++)
        for (size_t attempt = 0;; attempt++) {
            tool->batch_arguments =
                format_of(tool)->arguments(tool, tool->arena, tool->batching, attempt);
            if (!tool->batch_arguments.count)
                break;
            if (batching_works(tool, arena))
                return;
        }
    tool_notice(tool, "no batches, since the pipeline fails when several programs share an input");
}

static bool agree(const Run *batched, const Run *alone) {
    return batched->outcome != OUTCOME_DECLINED &&
           (!batched->output || module_size(batched->output) == module_size(alone->output));
}

// A pass may do nothing, or give up, unless its module is the top one.
static void compare_with_alone(Tool *tool, Arena *arena, Batch batch) {
    size_t differences = 0;
    for (size_t i = 0; i < batch.count && tool->compared_count < COMPARED_PROGRAMS; i++) {
        const Member *member = batch.items[i];
        Run alone = tool_run(&tool->base, arena, member->program, tool->pipeline, RUN_QUICKLY);
        differences += alone.output && !agree(member->run, &alone);
        tool->compared_count++;
    }
    if (differences < 2)
        return;
    tool->batching = BATCHES_OFF;
    tool_notice(tool, "no batches, since the pipeline works differently on a nested module");
}

// Aliases and resources belong to a file, and a module's attributes may clash with another's.
static bool can_be_batched(const Tool *tool, const Module *program) {
    return tool->batching != BATCHES_OFF &&
           (!is_mlir(tool) || (!program->aliases && !program->resources &&
                               !program->root->attributes.count && !program->root->symbol));
}

void tool_screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs) {
    Tool *tool = (Tool *)target;
    if (tool->batching == BATCHES_UNTRIED)
        choose_batching(tool, arena);
    Batch batch = {arena_array(arena, Member *, count), 0};
    for (size_t i = 0; i < count; i++) {
        Member *member = arena_make(arena, Member);
        *member = (Member){programs[i], .run = &runs[i]};
        if (can_be_batched(tool, programs[i]))
            batch.items[batch.count++] = member;
        else
            run_alone(tool, arena, member);
    }
    // Looking for culprits may take about a fifth of the time.
    tool->searches_left += count / 128 + 1;
    screen_members(tool, arena, batch);
    if (is_mlir(tool))
        compare_with_alone(tool, arena, batch);
}
