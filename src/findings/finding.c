#include "findings/finding.h"

#include "findings/json_file.h"
#include "os/file.h"
#include "support/hash.h"

#include <math.h>

static const char record_name[] = "finding.json";
static const char builtin_tool[] = "built-in";

const char *finding_id(Arena *arena, FailureKind kind, const char *signature) {
    return string_printf(arena, "%s-%08x", failure_names[kind], (unsigned)hash_string(signature));
}

Finding *finding_new(Arena *arena, const Subject *subject, const Verdict *verdict,
                     const Module *program) {
    const char *signature = signature_of(arena, verdict, program);
    const SubjectOptions *options = &subject->options;
    bool is_from_file = options->profile && !profile_builtin(arena, options->profile);
    Finding *finding = arena_make(arena, Finding);
    *finding = (Finding){
        .id = finding_id(arena, verdict->kind, signature),
        .kind = verdict->kind,
        .signature = signature,
        .tool = options->target.tool,
        .tool_arguments = options->target.tool_arguments,
        .version = string_copy(arena, subject->target->version),
        .pipeline = subject->pipeline,
        .fault = options->target.fault,
        .profile = is_from_file ? PROFILE_FILE : subject->contract.profile->name,
        .places_frees = subject->contract.places_frees,
        .count = 1,
        .evidence = string_copy(arena, verdict->detail),
    };
    return finding;
}

bool finding_write(Arena *arena, const Finding *finding, const char *folder, Error *error) {
    json_t *arguments = json_array();
    FOR_EACH (const char *, argument, finding->tool_arguments)
        json_array_append_new(arguments, json_text(arena, argument));
    // clang-format off
    json_t *record = json_pack("{ss ss so so so so so so so ss so sI sf sI sI sb sb sb}",
        "id", finding->id,
        "kind", failure_names[finding->kind],
        "signature", json_text(arena, finding->signature),
        "tool", json_text(arena, finding->tool ? finding->tool : builtin_tool),
        "tool_args", arguments,
        "version", json_text(arena, finding->version),
        "pass", json_text(arena, finding->pipeline),
        "inject", json_text(arena, finding->fault),
        "profile", json_text(arena, finding->profile),
        "ownership", finding->places_frees ? "place" : "keep",
        "command", json_text(arena, finding->command),
        "count", (json_int_t)finding->count,
        "first_seen_seconds", round(finding->first_seen_seconds * 100) / 100,
        "ops_before", (json_int_t)finding->ops_before,
        "ops_after", (json_int_t)finding->ops_after,
        "reduced", finding->is_reduced,
        "flaky", finding->is_flaky,
        "fails_without_pass", finding->fails_without_pass);
    // clang-format on
    return json_file_write(path_join(arena, folder, record_name), record, error);
}

static FailureKind kind_named(const char *name) {
    for (FailureKind kind = FAILURE_CRASH; name && kind < FAILURE_KIND_COUNT; kind++)
        if (string_equal(failure_names[kind], name))
            return kind;
    return FAILURE_NONE;
}

Finding *finding_read(Arena *arena, const char *folder, Error *error) {
    const char *path = path_join(arena, folder, record_name);
    json_t *record = json_file_read(path, error);
    if (!record)
        return NULL;
    const char *tool = json_member_text(arena, record, "tool");
    const char *ownership = json_member_text(arena, record, "ownership");
    Finding *finding = arena_make(arena, Finding);
    *finding = (Finding){
        .id = string_copy(arena, path_last_name(folder)),
        .kind = kind_named(json_member_text(arena, record, "kind")),
        .signature = json_member_text(arena, record, "signature"),
        .tool = tool && !string_equal(tool, builtin_tool) ? tool : NULL,
        .version = json_member_text(arena, record, "version"),
        .pipeline = json_member_text(arena, record, "pass"),
        .fault = json_member_text(arena, record, "inject"),
        .profile = json_member_text(arena, record, "profile"),
        .places_frees = ownership && string_equal(ownership, "place"),
        .command = json_member_text(arena, record, "command"),
        .count = (size_t)json_member_number(record, "count"),
        .first_seen_seconds = json_member_number(record, "first_seen_seconds"),
        .ops_before = (size_t)json_member_number(record, "ops_before"),
        .ops_after = (size_t)json_member_number(record, "ops_after"),
        .is_reduced = json_is_true(json_object_get(record, "reduced")),
        .is_flaky = json_is_true(json_object_get(record, "flaky")),
        .fails_without_pass = json_is_true(json_object_get(record, "fails_without_pass")),
    };
    const json_t *arguments = json_object_get(record, "tool_args");
    for (size_t i = 0; json_is_string(json_array_get(arguments, i)); i++)
        vec_push(arena, &finding->tool_arguments,
                 string_copy(arena, json_string_value(json_array_get(arguments, i))));
    json_decref(record);
    if (finding->kind && finding->signature && finding->pipeline)
        return finding;
    fail(error, "%s lacks its kind, signature or pass; remove the folder to go on", path);
    return NULL;
}
