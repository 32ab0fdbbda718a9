// What the two formats of batches share: running one, and settling a member.
#include "target/tool/batch.h"

enum { CHEAP_HITS = 500 }; // so few breakpoints add little to the time of a run

Batch batch_of_leading(const Tool *tool, Arena *arena, ProgramList programs, Run *runs) {
    const BatchFormat *format = batch_format_of(tool);
    Batch batch = {arena_array(arena, Member *, programs.count), 0};
    uint64_t key = format->key(programs.items[0]);
    FOR_EACH (const Module *, program, programs) {
        if (!key || format->key(program) != key)
            break;
        Member *member = batch.items[batch.count++] = arena_make(arena, Member);
        *member = (Member){program, .run = &runs[program_at]};
    }
    return batch;
}

bool batch_execute(ToolPipeline *pipeline, Arena *arena, Batch batch, bool may_be_shallow,
                   Execution *execution) {
    Invocation invocation = {.input.arena = arena,
                             .manner = RUN_QUICKLY,
                             .patience = &pipeline->patience,
                             .is_covered = !pipeline->is_uncovered,
                             .may_be_shallow = may_be_shallow};
    FOR_EACH (const char *, argument, pipeline->batch_arguments)
        vec_push(arena, &invocation.arguments, argument);
    if (!batch_format_of(pipeline->tool)
             ->write(pipeline, arena, batch, pipeline->batching, &invocation))
        return false;
    if (invocation.marker)
        invocation.rare_blocks = pipeline->base.rare_blocks;
    *execution = tool_execute(pipeline->tool, arena, &invocation);
    execution->input = text_string(&invocation.input);
    if (!ending_is_death(&execution->ending) &&
        execution->hits.count + execution->rare_hits.count < CHEAP_HITS)
        patience_observe(&pipeline->patience, invocation.input.length,
                         execution->ending.processor_seconds);
    return true;
}

void rearm_hits(const Tool *tool, HitList hits) {
    FOR_EACH (Hit, hit, hits)
        coverage_rearm(tool->coverage, hit.block);
}

void member_settle(Tool *tool, Arena *arena, Member *member) {
    credit_hits(tool, arena, member->hits, member->run);
    if (member->hits.count)
        member->run->watchable_blocks = member->run->features;
    member->hits = (HitList){0};
    member->is_done = true;
}

// An earlier program of the batch may have damaged the heap, and may crash when it runs alone.
static void look_for_culprit(ToolPipeline *pipeline, Arena *arena, Batch earlier) {
    FOR_EACH (Member *, member, earlier) {
        if (member->run->outcome != OUTCOME_OUTPUT || !pipeline->searches_left)
            continue;
        pipeline->searches_left--;
        Run run = run_single(pipeline, arena, member->program, pipeline->passes, RUN_QUICKLY);
        if (run.outcome != OUTCOME_CRASHED)
            continue;
        *member->run = run;
        member_settle(pipeline->tool, arena, member);
    }
}

void member_settle_failure(ToolPipeline *pipeline, Arena *arena, Batch batch, size_t index,
                           const Ending *whole, size_t start, size_t end) {
    Member *member = batch.items[index];
    Ending own = end == whole->errors.length ? *whole : (Ending){0};
    own.errors = (Text){.arena = arena};
    text_add_bytes(&own.errors, whole->errors.chars + start, end - start);
    *member->run = apparent_failure(pipeline->tool, arena, &own, true);
    bool has_crashed = member->run->outcome == OUTCOME_CRASHED;
    if (!recall_failure(pipeline, member->run))
        *member->run = run_single(pipeline, arena, member->program, pipeline->passes, RUN_QUICKLY);
    member_settle(pipeline->tool, arena, member);
    if (has_crashed && member->run->outcome == OUTCOME_OUTPUT)
        look_for_culprit(pipeline, arena, batch_part(batch, 0, index));
}
