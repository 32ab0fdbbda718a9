#include "campaign/queue.h"

#include "campaign/limits.h"
#include "os/interrupt.h"

// Running a batch takes about ten times its load, for the tool's output as text and as IR.
enum { MAX_LOAD = 16 << 20, BYTES_PER_OP = 500 };

Queue queue_new(PipelineState *pipeline) {
    return (Queue){pipeline, arena_new_in(pipeline->arena),
                   .scratch = arena_new_in(pipeline->arena)};
}

void queue_charge(Queue *queue, const Module *program) {
    queue->load += program->op_count * BYTES_PER_OP;
}

void queue_add(Queue *queue, const Candidate *candidate) {
    // A constant may be far larger than its op, and the text is copied on its way to the tool.
    queue->load += 2 * strlen(candidate->text);
    vec_push(queue->arena, &queue->candidates, *candidate);
}

bool queue_add_text(Queue *queue, Chunk text, Candidate like) {
    Module *program =
        mlir_load(queue->arena, text, &(Reading){.self_contained = true}, &(Error){0});
    if (!program) {
        // What was read before the error stays in the arena.
        queue->load += 10 * (text.length + BYTES_PER_OP);
        return false;
    }
    like.mutant.program = program;
    like.text = mlir_finalize(program);
    pipeline_state_describe(queue->pipeline, queue->scratch, &like);
    arena_reset(queue->scratch);
    queue_charge(queue, program);
    queue_add(queue, &like);
    return true;
}

void queue_add_entry(Queue *queue, CorpusEntry entry) {
    queue_add_text(queue, chunk_of(entry.text),
                   (Candidate){.origin = FROM_CORPUS,
                               .is_seed = entry.kind == ENTRY_SEED,
                               .effort = entry.effort});
}

bool queue_is_full(const Queue *queue) {
    return queue->candidates.count >= queue->pipeline->subject->target->batch_size ||
           queue->load >= MAX_LOAD;
}

static FeatureList rare_blocks_of_parents(const Queue *queue) {
    FeatureList rare_blocks = {0};
    Map listed = {0};
    for (size_t i = 0; i < queue->candidates.count; i++) {
        const FrontierProgram *parent = queue->candidates.items[i].parent;
        for (size_t j = 0; parent && j < parent->rare_block_count; j++)
            if (map_add(queue->arena, &listed, parent->rare_blocks[j] + 1))
                vec_push(queue->arena, &rare_blocks, parent->rare_blocks[j]);
    }
    return rare_blocks;
}

static const Run *screen(Queue *queue) {
    size_t count = queue->candidates.count;
    Module **programs = arena_array(queue->arena, Module *, count);
    Run *runs = arena_array(queue->arena, Run, count);
    for (size_t i = 0; i < count; i++)
        programs[i] = queue->candidates.items[i].mutant.program;
    if (!count)
        return runs;
    pipeline_state_allow(queue->pipeline, BATCH_GRACE_SECONDS);
    Target *target = queue->pipeline->subject->target;
    target->rare_blocks = rare_blocks_of_parents(queue);
    target_screen(target, queue->arena, programs, count, runs);
    target->rare_blocks = (FeatureList){0};
    pipeline_state_allow(queue->pipeline, TOOL_GRACE_SECONDS);
    return runs;
}

void queue_run(Queue *queue) {
    PipelineState *pipeline = queue->pipeline;
    const Shared *shared = pipeline->shared;
    const Run *runs = screen(queue);
    pipeline_state_check_tool(pipeline);
    bool was_cut_short = campaign_should_stop(shared->options, shared->board, 0);
    for (size_t i = 0; i < queue->candidates.count && !interrupted(); i++) {
        if (runs[i].outcome != OUTCOME_NOT_RUN)
            pipeline_state_record(pipeline, queue->scratch, &queue->candidates.items[i], &runs[i]);
        else if (!was_cut_short)
            pipeline->counts->tally.not_run++;
        arena_reset(queue->scratch);
    }
    pipeline_state_publish(pipeline);
    memset(&queue->candidates, 0, sizeof queue->candidates);
    queue->load = 0;
    arena_reset(queue->arena);
}
