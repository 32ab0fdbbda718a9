// Batches for mlir-opt: each program is a nested module. To mark the log, two of MLIR's own passes
// go around the pipeline: one prints statistics when a module starts, and one prints the module as
// soon as it is finished, so that a later failure loses nothing.
#include "target/tool/batch.h"
#include "text/mlir.h"

#define START_MARKER "Operations encountered:"
#define DUMP_MARKER "// -----// IR Dump"
#define MODULE_START "\"builtin.module\"("

// Older releases have no pass that prints, so a harmless pass runs and the IR is dumped after it.
static const struct {
    const char *pass, *argument;
} printers[] = {
    {"print-ir", NULL},
    {"strip-debuginfo", "--mlir-print-ir-after=strip-debuginfo"},
};

// Aliases and resources belong to a file, and a module's attributes may clash with another's.
static uint64_t key_of(const Module *program) {
    return !program->aliases && !program->resources && !program->root->attributes.count &&
           !program->root->symbol;
}

static StringList arguments_for(const Tool *tool, Arena *arena, const char *anchored,
                                Batching batching, size_t attempt) {
    if (attempt >= (batching == BATCHES_MARKED ? COUNT_OF(printers) : 1))
        return (StringList){0};
    const char *passes = anchored;
    if (batching == BATCHES_MARKED)
        passes = string_printf(arena, "print-op-stats,%s%s%s", anchored ? anchored : "",
                               anchored ? "," : "", printers[attempt].pass);
    StringList arguments = tool_arguments(
        tool, arena, passes ? string_printf(arena, "builtin.module(%s)", passes) : NULL);
    vec_push(arena, &arguments, "--mlir-print-op-generic");
    vec_push(arena, &arguments, "--mlir-print-local-scope");
    if (batching == BATCHES_MARKED && printers[attempt].argument)
        vec_push(arena, &arguments, printers[attempt].argument);
    return arguments;
}

static bool write_batch(UNUSED const ToolPipeline *pipeline, Arena *arena, Batch batch,
                        Batching batching, Invocation *invocation) {
    unsigned line = 1;
    FOR_EACH (Member *, member, batch) {
        if (!member->text) {
            Text text = {.arena = arena};
            mlir_write_nested(&text, member->program);
            member->text = text_string(&text);
        }
        size_t length = strlen(member->text);
        text_add_bytes(&invocation->input, member->text, length);
        if (length > invocation->longest_program)
            invocation->longest_program = length;
        member->first_line = line;
        for (const char *at = member->text; (at = strchr(at, '\n')); at++)
            line++;
    }
    // This empty module keeps a lone program from becoming the top module. The child also exits
    // when it gets here, which saves printing and freeing the whole batch.
    text_add(&invocation->input, "module {}\n");
    if (batching == BATCHES_MARKED) {
        invocation->marker = START_MARKER;
        invocation->last_marker = batch.count + 1;
    }
    return true;
}

// The next line that starts with `prefix`, or `end`.
static const char *find_line(const char *start, const char *from, const char *end,
                             const char *prefix) {
    size_t length = strlen(prefix);
    for (; from < end && (from = memmem(from, (size_t)(end - from), prefix, length)); from++)
        if (from == start || from[-1] == '\n')
            return from;
    return end;
}

// A member's part of the log.
typedef struct {
    size_t start, end;
} Part;

typedef VEC(Part) PartList;

// A part for each member that the tool came to. Empty when the log does not go program by program.
static PartList divide_log(Arena *arena, Batch batch, const Text *log) {
    const char *start = text_string(log), *end = start + log->length;
    const char *at = find_line(start, start, end, START_MARKER);
    PartList parts = {0};
    while (parts.count < batch.count && at < end) {
        const char *next = find_line(start, at + 1, end, START_MARKER);
        vec_push(arena, &parts, (Part){(size_t)(at - start), (size_t)(next - start)});
        at = next;
    }
    return at == end || find_line(start, at + 1, end, START_MARKER) == end ? parts : (PartList){0};
}

// Up to the printing of the output. That is the last dump, since the pipeline may print some of its
// own.
static Part part_of_pass(const Text *log, Part part) {
    const char *start = text_string(log), *end = start + part.end;
    const char *dump = NULL;
    for (const char *at = start + part.start; (at = find_line(start, at, end, DUMP_MARKER)) < end;
         at++)
        dump = at;
    return (Part){part.start, dump ? (size_t)(dump - start) : part.end};
}

// Gives a run its output. False when the pass did not finish.
static bool read_part(Arena *arena, const Text *whole, Part part, Run *run) {
    const char *log = string_slice(arena, whole->chars + part.start, part.end - part.start);
    size_t dump = part_of_pass(whole, part).end;
    if (dump == part.end || errors_in(arena, log).count)
        return false;
    run->output = read_output(arena, log + (dump - part.start), part.end - dump);
    return true;
}

static bool has_markers(Arena *arena, Batch batch, const Text *log) {
    PartList parts = divide_log(arena, batch, log);
    return parts.count == batch.count && read_part(arena, log, parts.items[0], &(Run){0});
}

// Hits are in the order of the log. Those made while parsing or printing go to no member.
static HitList hits_in(Part part, HitList hits) {
    size_t first = 0, end;
    while (first < hits.count && hits.items[first].log_length <= part.start)
        first++;
    for (end = first; end < hits.count && hits.items[end].log_length <= part.end;)
        end++;
    return end > first ? (HitList){hits.items + first, end - first, 0} : (HitList){0};
}

static bool settle_marked(ToolPipeline *pipeline, Arena *arena, Batch batch,
                          const Execution *execution) {
    const Ending *ending = &execution->ending;
    bool has_failed = ending_is_failure(ending);
    PartList parts = divide_log(arena, batch, &ending->errors);
    if (!parts.count || (has_failed && vec_last(&parts).end != ending->errors.length))
        return false;
    FOR_EACH (Part, part, parts) {
        Member *member = batch.items[part_at];
        Part own = part_of_pass(&ending->errors, part);
        HitList hits = hits_in(own, execution->hits);
        // Such a member runs again, to reach the new breakpoints.
        if (execution->is_shallow && hits.count)
            continue;
        member->hits = hits;
        HitList rare_hits = hits_in(own, execution->rare_hits);
        FOR_EACH (Hit, hit, rare_hits)
            vec_push(arena, &member->run->rare_blocks, hit.block);
        member->run->knows_rare_blocks = execution->rare_hits.count < MAX_RARE_HITS;
        bool is_cut_short = has_failed && part_at + 1 == parts.count;
        if (!is_cut_short && read_part(arena, &ending->errors, part, member->run))
            member_settle(pipeline->tool, arena, member);
        else
            member_settle_failure(pipeline, arena, batch, part_at, ending, part.start, part.end);
    }
    return true;
}

static bool read_print(Arena *arena, Batch batch, const Execution *execution) {
    const Text *output = &execution->ending.output;
    const char *start = text_string(output), *end = start + output->length, *at = start;
    FOR_EACH (Member *, member, batch) {
        const char *module = find_line(start, at, end, "  " MODULE_START);
        at = find_line(start, module, end, "  })");
        if (at == end)
            return false;
        at += strcspn(at, "\n");
        member->run->output = read_output(arena, module, (size_t)(at - module));
    }
    return true;
}

const BatchFormat mlir_batches = {key_of,      arguments_for, write_batch,
                                  has_markers, settle_marked, read_print};
