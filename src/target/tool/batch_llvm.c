// Batches for opt: the functions of all programs in one module. The pass manager's own debug log
// marks it, by naming the function that each pass runs on. A module pass works on all programs at
// once, so a failure or a new block in one is traced by running halves of the batch. The outputs
// are printed at the very end, so after a failure the other programs run again.
#include "target/tool/batch.h"

#define MARKER "Running pass: "

enum { CAREFUL_BATCHES = 8 };

// Tracing is paid for in programs run, so that one -seed gives the same corpus every time.
enum { RUN_COST = 10, FIRST_ALLOWANCE = 1000, PROGRAMS_PER_COST = 10 };

static StringList arguments_for(const Tool *tool, Arena *arena, const char *anchored,
                                Batching batching, size_t attempt) {
    if (attempt > 0)
        return (StringList){0};
    StringList arguments = tool_arguments(tool, arena, anchored);
    if (batching == BATCHES_MARKED)
        vec_push(arena, &arguments, "-debug-pass-manager=quiet");
    return arguments;
}

static void number_lines(Batch batch, const char *text, const size_t *starts) {
    unsigned line = 1;
    const char *at = text;
    FOR_EACH (Member *, member, batch) {
        for (const char *start = text + starts[member_at]; at < start; at++)
            line += *at == '\n';
        member->first_line = line;
    }
}

static bool write_batch(const ToolPipeline *pipeline, Arena *arena, Batch batch, Batching batching,
                        Invocation *invocation) {
    Module **programs = arena_array(arena, Module *, batch.count);
    size_t *starts = arena_array(arena, size_t, batch.count);
    for (size_t i = 0; i < batch.count; i++)
        programs[i] = (Module *)batch.items[i]->program;
    Error error;
    const char *text = llvm_write_batch(arena, programs, batch.count,
                                        llvm_version_of(pipeline->tool), starts, &error);
    if (!text)
        return false;
    text_add(&invocation->input, text);
    number_lines(batch, text, starts);
    if (batching != BATCHES_MARKED)
        return true;
    invocation->marker = MARKER;
    // LLVM is so large that most batches enter some new function.
    invocation->defers_new_blocks = pipeline->base.may_defer_coverage;
    invocation->longest_program = 4 * invocation->input.length / batch.count;
    if (pipeline->careful_batches)
        vec_push(arena, &invocation->arguments, "-verify-each");
    return true;
}

static bool read_print(Arena *arena, Batch batch, const Execution *execution) {
    Module **inputs = llvm_load_batch(arena, execution->input, batch.count);
    Module **outputs = llvm_load_batch(arena, text_string(&execution->ending.output), batch.count);
    for (size_t i = 0; inputs && outputs && i < batch.count; i++) {
        batch.items[i]->run->input = inputs[i];
        batch.items[i]->run->output = inputs[i] ? outputs[i] : NULL;
    }
    return true;
}

// The log

// Owners of a part of the log, beside the indices of members.
#define ALL_MEMBERS (SIZE_MAX - 1) // a module pass
#define NO_MEMBER SIZE_MAX         // reading, verifying and printing

typedef struct {
    size_t start, owner;
} Part;

typedef VEC(Part) PartList;

// A line is `Running pass: NAME on UNIT`. A loop belongs to the function that was named last.
static size_t owner_of_line(const char *line, const char *end, size_t member_count, size_t last) {
    const char *name = line + strlen(MARKER);
    if (string_starts_with(name, "VerifierPass") || string_starts_with(name, "PrintModulePass"))
        return NO_MEMBER;
    const char *unit = memmem(name, (size_t)(end - name), " on ", strlen(" on "));
    if (!unit)
        return last;
    unit += strlen(" on ");
    size_t owner = llvm_batch_owner(unit + (*unit == '(')); // a part of the call graph
    return owner < member_count ? owner : *unit == '[' || *unit == '(' ? ALL_MEMBERS : last;
}

static PartList divide_log(Arena *arena, Batch batch, const Text *log) {
    const char *start = text_string(log);
    PartList parts = {0};
    vec_push(arena, &parts, (Part){0, NO_MEMBER});
    for (const char *line = start, *end; (line = strstr(line, MARKER)); line = end) {
        end = strchrnul(line, '\n');
        size_t owner = owner_of_line(line, end, batch.count, vec_last(&parts).owner);
        if (owner != vec_last(&parts).owner)
            vec_push(arena, &parts, (Part){(size_t)(line - start), owner});
    }
    return parts;
}

static bool has_markers(UNUSED Arena *arena, UNUSED Batch batch, const Text *log) {
    return strstr(text_string(log), MARKER);
}

// Blocks that module passes reached

static size_t tracing_allowance(const ToolPipeline *pipeline) {
    size_t total = FIRST_ALLOWANCE + pipeline->screened_count / PROGRAMS_PER_COST;
    return total > pipeline->tracing_cost ? total - pipeline->tracing_cost : 0;
}

static size_t trace_halves(ToolPipeline *pipeline, Arena *arena, Batch batch, size_t sought);

// Returns how many blocks it has credited to members. The others stay new.
static size_t trace(ToolPipeline *pipeline, Arena *arena, Batch batch) {
    Execution execution;
    if (!batch.count || !tracing_allowance(pipeline) ||
        !batch_execute(pipeline, arena, batch, false, &execution))
        return 0;
    pipeline->tracing_cost += RUN_COST + batch.count;
    HitList hits = execution.hits;
    if (batch.count > 1) {
        rearm_hits(pipeline->tool, hits);
        return trace_halves(pipeline, arena, batch, hits.count);
    }
    credit_hits(pipeline->tool, arena, hits, batch.items[0]->run);
    return hits.count;
}

static size_t trace_halves(ToolPipeline *pipeline, Arena *arena, Batch batch, size_t sought) {
    size_t half = batch.count / 2;
    size_t found = sought ? trace(pipeline, arena, batch_part(batch, 0, half)) : 0;
    return found < sought ? found + trace(pipeline, arena, batch_part(batch, half, batch.count))
                          : found;
}

// Without the allowance for it, the blocks stay new for a later batch. Some are reached only by
// several programs together, so each is traced a few times at most.
static void credit_shared_hits(ToolPipeline *pipeline, Arena *arena, Batch batch, HitList hits) {
    if (tracing_allowance(pipeline) < 3 * (RUN_COST + batch.count)) {
        rearm_hits(pipeline->tool, hits);
        return;
    }
    FOR_EACH (Hit, hit, hits)
        coverage_give_back(pipeline->tool->coverage, hit.block);
    trace_halves(pipeline, arena, batch, hits.count);
}

// Settling

// Hits come in the order of the log, so the search goes on from `*part`.
static size_t owner_of_hit(PartList parts, size_t *part, Hit hit) {
    while (*part + 1 < parts.count && hit.log_length > parts.items[*part + 1].start)
        ++*part;
    return parts.items[*part].owner;
}

static void distribute_rare_hits(Arena *arena, Batch batch, PartList parts, HitList rare_hits) {
    size_t part = 0;
    FOR_EACH (Hit, hit, rare_hits) {
        size_t owner = owner_of_hit(parts, &part, hit);
        if (owner < batch.count)
            vec_push(arena, &batch.items[owner]->run->rare_blocks, hit.block);
    }
    FOR_EACH (Member *, member, batch)
        member->run->knows_rare_blocks = rare_hits.count < MAX_RARE_HITS;
}

// Returns the hits of module passes.
static HitList distribute_hits(Arena *arena, Batch batch, PartList parts, HitList hits) {
    HitList shared = {0};
    size_t part = 0;
    FOR_EACH (Hit, hit, hits) {
        size_t owner = owner_of_hit(parts, &part, hit);
        if (owner == ALL_MEMBERS)
            vec_push(arena, &shared, hit);
        else if (owner != NO_MEMBER)
            vec_push(arena, &batch.items[owner]->hits, hit);
    }
    return shared;
}

static bool settle_marked(ToolPipeline *pipeline, Arena *arena, Batch batch,
                          const Execution *execution) {
    const Ending *ending = &execution->ending;
    PartList parts = divide_log(arena, batch, &ending->errors);
    Part last = vec_last(&parts);
    bool has_failed = ending_is_failure(ending);
    // The verifier at the end does not say whose function is broken. One after each pass does.
    if (has_failed && strstr(text_string(&ending->errors) + last.start,
                             last.owner == NO_MEMBER ? "VerifierPass" : "LLVM ERROR: Broken "))
        pipeline->careful_batches = CAREFUL_BATCHES;
    else if (pipeline->careful_batches)
        pipeline->careful_batches--;
    if (has_failed ? last.owner >= batch.count
                   : errors_in(arena, text_string(&ending->errors)).count)
        return false;

    HitList shared = distribute_hits(arena, batch, parts, execution->hits);
    if (has_failed) {
        rearm_hits(pipeline->tool, shared);
        member_settle_failure(pipeline, arena, batch, last.owner, ending, last.start,
                              ending->errors.length);
        return true;
    }
    read_print(arena, batch, execution);
    distribute_rare_hits(arena, batch, parts, execution->rare_hits);
    FOR_EACH (Member *, member, batch)
        member_settle(pipeline->tool, arena, member);
    credit_shared_hits(pipeline, arena, batch, shared);
    return true;
}

const BatchFormat llvm_batches = {llvm_batch_key, arguments_for, write_batch,
                                  has_markers,    settle_marked, read_print};
