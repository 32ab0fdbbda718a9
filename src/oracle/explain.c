// Puts values, paths and the life of an object into words.
#include "oracle/explain.h"

enum { MAX_ELEMENTS_SHOWN = 64, MAX_STEPS_SHOWN = 24 };

static void add_datum(Text *out, const Type *type, Datum datum) {
    static const char *const names[] = {[DATUM_UNINITIALISED] = "uninitialised",
                                        [DATUM_POISON] = "poison",
                                        [DATUM_COUNTED] = "object",
                                        [DATUM_ADDRESS] = "address"};
    if (datum.kind != DATUM_BITS)
        text_add(out, names[datum.kind]);
    else if (type == type_i1)
        text_add(out, datum.bits ? "true" : "false");
    else if (type->kind == TYPE_FLOAT)
        text_printf(out, "%.*g", type->width == 32 ? 9 : 17, datum_as_double(type, datum));
    else
        text_printf(out, "%s%lld", type_is_scalar(type) ? "" : "value #", (long long)datum.bits);
}

static void add_buffer(Text *out, const Snapshot *buffer) {
    text_add_char(out, '[');
    for (size_t i = 0; i < buffer->element_count && i < MAX_ELEMENTS_SHOWN; i++) {
        text_add(out, i ? ", " : "");
        add_datum(out, buffer->type->element, buffer->elements[i]);
    }
    text_add(out, buffer->element_count > MAX_ELEMENTS_SHOWN ? ", ...]" : "]");
    for (size_t i = 0; type_dynamic_size_count(buffer->type) && i < buffer->type->rank; i++)
        text_printf(out, "%s%lld", i ? "x" : " of size ", (long long)buffer->sizes[i]);
}

const char *describe_snapshot(Arena *arena, const Snapshot *snapshot) {
    Text out = {.arena = arena};
    if (snapshot->is_freed)
        text_add(&out, "freed");
    else if (snapshot->datum.kind == DATUM_BUFFER)
        add_buffer(&out, snapshot);
    else
        add_datum(&out, snapshot->type, snapshot->datum);
    text_printf(&out, " : %s", snapshot->type->text);
    return text_string(&out);
}

const char *describe_snapshots(Arena *arena, SnapshotList snapshots) {
    StringList parts = {0};
    FOR_EACH (Snapshot, snapshot, snapshots)
        vec_push(arena, &parts, describe_snapshot(arena, &snapshot));
    return string_join(arena, parts, ", ");
}

static const char *describe_step(Arena *arena, Step step) {
    if (!step.op)
        return string_printf(arena, "the caller %s", step.what);
    if (!step.op->line)
        return string_printf(arena, "%s %s", step.op->name, step.what);
    return string_printf(arena, "line %u: %s %s", step.op->line, step.op->name, step.what);
}

const char *describe_ending(Arena *arena, const Behaviour *run) {
    if (run->ending == ENDING_RETURNED)
        return string_printf(arena, "it returns (%s)", describe_snapshots(arena, run->results));
    return string_printf(arena, "%s%s", run->ending == ENDING_UNDEFINED ? "undefined: " : "",
                         describe_step(arena, run->last));
}

// A long story keeps its start and its end.
static void add_story(Text *out, Story story) {
    size_t half = MAX_STEPS_SHOWN / 2;
    FOR_EACH (Step, step, story)
        if (step_at < half || step_at + half >= story.count)
            text_printf(out, "  %s\n", describe_step(out->arena, step));
        else if (step_at == half)
            text_printf(out, "  ... %zu more\n", story.count - MAX_STEPS_SHOWN);
}

void explain_run(Text *out, const char *whose, const Op *function, const Behaviour *run) {
    text_printf(out, "Running @%s(%s)%s.\n", function->symbol,
                describe_snapshots(out->arena, run->given), whose);
    if (run->path.count)
        text_add(out, "The path:\n");
    add_story(out, run->path);
}

void explain_culprit(Text *out, const Behaviour *run) {
    text_printf(out, "The %s:\n", run->culprit_is_counted ? "object" : "buffer");
    add_story(out, run->history);
    text_printf(out, "  %s\n", describe_step(out->arena, run->last));
}
