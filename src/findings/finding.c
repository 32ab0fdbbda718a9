#include "findings/finding.h"

#include "findings/json_file.h"
#include "oracle/symptom.h"
#include "os/file.h"
#include "profile/pipeline_text.h"
#include "support/hash.h"
#include "target/triage/triage.h"
#include "text/mlir.h"

#include <math.h>

static const char record_name[] = "finding.json";
static const char builtin_tool[] = "built-in";

enum { ID_DIGITS = 8 };

static const char *id_from(Arena *arena, FailureKind kind, const char *text) {
    return string_printf(arena, "%s-%0*x", failure_names[kind], ID_DIGITS,
                         (unsigned)hash_string(text));
}

static const char *passes_and_signature(Arena *arena, const Finding *finding) {
    return string_printf(arena, "%s\n%s", finding->blamed_passes ? finding->blamed_passes : "",
                         finding->signature);
}

const char *finding_plain_id(Arena *arena, const Finding *finding) {
    return id_from(arena, finding->kind, passes_and_signature(arena, finding));
}

static const char *trigger_text(Arena *arena, const Finding *finding) {
    return string_join(arena, trigger_names(arena, finding->trigger), ", ");
}

const char *finding_trigger_id(Arena *arena, const Finding *finding) {
    return id_from(arena, finding->kind,
                   string_printf(arena, "%s\n%s", passes_and_signature(arena, finding),
                                 trigger_text(arena, finding)));
}

bool finding_has_trigger_id(Arena *arena, const Finding *finding) {
    return string_equal(finding->id, finding_trigger_id(arena, finding));
}

const char *finding_former_id(Arena *arena, const Finding *finding) {
    return id_from(arena, finding->kind,
                   finding->former_signature ? finding->former_signature : finding->signature);
}

bool is_finding_id(const char *name) {
    for (FailureKind kind = FAILURE_CRASH; kind < FAILURE_KIND_COUNT; kind++) {
        if (!string_starts_with(name, failure_names[kind]))
            continue;
        const char *rest = name + strlen(failure_names[kind]);
        return *rest == '-' && strspn(rest + 1, "0123456789abcdef") == ID_DIGITS &&
               !rest[1 + ID_DIGITS];
    }
    return false;
}

// One crash can be reached through several passes of a pipeline, as when it lies in a fold. It
// takes the campaign's whole pipeline, so that its id does not depend on which program came first.
static const char *passes_to_blame(Arena *arena, const Subject *subject, const char *pipeline,
                                   const Judgement *judgement) {
    if (judgement->run.fails_without_pass)
        return "";
    if (failure_has_place(judgement->verdict.kind))
        pipeline = subject->pipeline;
    else if (judgement->wrong_pass)
        pipeline = judgement->wrong_pass;
    return string_join(arena, pipeline_pass_names(arena, pipeline), ",");
}

// NULL when irfuzz 0.1 gave the same one. It ran the branches of the llvm dialect, but had no
// symptoms.
static const char *former_signature(Arena *arena, const Judgement *judgement,
                                    const Module *program) {
    Verdict verdict = judgement->verdict;
    if (judgement->run.former_signature)
        return string_copy(arena, judgement->run.former_signature);
    if (symptom_in_signature(verdict.signature) != SYMPTOM_ENDLESS_RUN_ENDS)
        return NULL;
    verdict.signature = symptom_signature(SYMPTOM_ORDINARY);
    return signature_of(arena, &verdict, program);
}

Finding *finding_new(Arena *arena, const Subject *subject, const char *pipeline,
                     const Judgement *judgement, const Module *program) {
    const Verdict *verdict = &judgement->verdict;
    const SubjectOptions *options = &subject->options;
    bool is_from_file = options->profile && !profile_builtin(arena, options->profile);
    Finding *finding = arena_make(arena, Finding);
    *finding = (Finding){
        .kind = verdict->kind,
        .signature = signature_of(arena, verdict, program),
        .former_signature = former_signature(arena, judgement, program),
        .tool = options->target.tool,
        .tool_arguments = options->target.tool_arguments,
        .version = string_copy(arena, subject->target->version),
        .pipeline = pipeline,
        .blamed_passes = passes_to_blame(arena, subject, pipeline, judgement),
        .trigger = trigger_of(arena, verdict, program),
        .lowering = options->target.lowering,
        .fault = options->target.fault,
        .profile = is_from_file ? PROFILE_FILE : subject->contract.profile->name,
        .places_frees = subject->contract.places_frees,
        .timeout_seconds = options->target.timeout_seconds,
        .count = 1,
        .fails_without_pass = judgement->run.fails_without_pass,
        .input_is_undefined = !failure_is_silent(verdict->kind) &&
                              is_always_undefined(arena, program, subject->contract.profile),
        .evidence = string_copy(arena, verdict->detail),
    };
    finding->id = finding_plain_id(arena, finding);
    return finding;
}

const Module *finding_reduced_program(Arena *arena, const Finding *finding) {
    return mlir_load(arena, chunk_of(finding->reduced), NULL, &(Error){0});
}

StringList finding_passes(Arena *arena, const Finding *finding) {
    StringList passes = finding->blamed_passes ? string_split(arena, finding->blamed_passes, ",")
                                               : pipeline_pass_names(arena, finding->pipeline);
    FOR_EACH (const char *, pass, finding->also_in)
        vec_push(arena, &passes, pass);
    return passes;
}

bool finding_is_same_in_any_pass(const Finding *finding) {
    return finding->fails_without_pass ||
           (finding->kind == FAILURE_CRASH && signature_names_place(finding->signature));
}

const char *finding_kind_of_evidence(Arena *arena, const Finding *finding) {
    if (!finding->confirmed_by)
        return "Evidence: irfuzz's interpreter. It has not been confirmed by a native run.";
    return string_printf(arena,
                         "Evidence: irfuzz's interpreter, confirmed by a native run with %s.",
                         path_last_name(finding->confirmed_by));
}

const char *finding_marks(Arena *arena, const Finding *finding) {
    const char *trigger = finding_has_trigger_id(arena, finding)
                              ? string_printf(arena, " [needs %s]", trigger_text(arena, finding))
                              : "";
    return string_printf(arena, "%s%s%s%s%s", trigger, finding->is_flaky ? " [flaky]" : "",
                         finding->fails_without_pass ? " [with no pass]" : "",
                         finding->input_is_undefined ? " [input is undefined]" : "",
                         finding->is_reduced ? "" : " [not fully reduced]");
}

bool finding_write(Arena *arena, const Finding *finding, const char *folder, Error *error) {
    // clang-format off
    json_t *record = json_pack("{ss ss so so so so so so so ss so sI sf sI sI sb sb sb sb so so sf}",
        "id", finding->id,
        "kind", failure_names[finding->kind],
        "signature", json_text(arena, finding->signature),
        "tool", json_text(arena, finding->tool ? finding->tool : builtin_tool),
        "tool_args", json_texts(arena, finding->tool_arguments),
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
        "fails_without_pass", finding->fails_without_pass,
        "input_is_undefined", finding->input_is_undefined,
        "blamed_passes", json_text(arena, finding->blamed_passes),
        "former_signature", json_text(arena, finding->former_signature),
        "timeout_seconds", finding->timeout_seconds);
    // clang-format on
    json_object_set_new(record, "trigger",
                        json_texts(arena, trigger_names(arena, finding->trigger)));
    if (finding->lowering)
        json_object_set_new(record, "lower", json_text(arena, finding->lowering));
    if (finding->confirmed_by)
        json_object_set_new(record, "confirmed_by", json_text(arena, finding->confirmed_by));
    if (finding->rewrite.op)
        json_object_set_new(record, "rewrite",
                            json_pack("{so so}", "op", json_text(arena, finding->rewrite.op),
                                      "added", json_texts(arena, finding->rewrite.added)));
    if (finding->also_in.count)
        json_object_set_new(record, "also_in", json_texts(arena, finding->also_in));
    return json_file_write(path_join(arena, folder, record_name), record, error);
}

static FailureKind kind_named(const char *name) {
    for (FailureKind kind = FAILURE_CRASH; name && kind < FAILURE_KIND_COUNT; kind++)
        if (string_equal(failure_names[kind], name))
            return kind;
    return FAILURE_NONE;
}

// For a record of irfuzz 0.1, which has no trigger.
static Trigger trigger_of_files(Arena *arena, const Finding *finding, const char *folder) {
    const char *text = file_read_text(arena, path_join(arena, folder, "reduced.mlir"),
                                      MLIR_MAX_BYTES, &(Error){0});
    const Module *program = text ? mlir_load(arena, chunk_of(text), NULL, &(Error){0}) : NULL;
    Verdict verdict = {.kind = finding->kind, .signature = finding->signature};
    return program ? trigger_of(arena, &verdict, program) : (Trigger){0};
}

Finding *finding_read(Arena *arena, const char *folder, Error *error) {
    const char *path = path_join(arena, folder, record_name);
    json_t *record = json_file_read(path, error);
    if (!record)
        return NULL;
    const char *tool = json_member_text(arena, record, "tool");
    const char *ownership = json_member_text(arena, record, "ownership");
    const json_t *rewrite = json_object_get(record, "rewrite");
    Finding *finding = arena_make(arena, Finding);
    *finding = (Finding){
        .id = string_copy(arena, path_last_name(folder)),
        .kind = kind_named(json_member_text(arena, record, "kind")),
        .signature = json_member_text(arena, record, "signature"),
        .tool = tool && !string_equal(tool, builtin_tool) ? tool : NULL,
        .tool_arguments = json_member_texts(arena, record, "tool_args"),
        .confirmed_by = json_member_text(arena, record, "confirmed_by"),
        .rewrite = {json_member_text(arena, rewrite, "op"),
                    json_member_texts(arena, rewrite, "added")},
        .trigger = trigger_named(json_member_texts(arena, record, "trigger")),
        .also_in = json_member_texts(arena, record, "also_in"),
        .version = json_member_text(arena, record, "version"),
        .pipeline = json_member_text(arena, record, "pass"),
        .lowering = json_member_text(arena, record, "lower"),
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
        .input_is_undefined = json_is_true(json_object_get(record, "input_is_undefined")),
        .blamed_passes = json_member_text(arena, record, "blamed_passes"),
        .former_signature = json_member_text(arena, record, "former_signature"),
        .timeout_seconds = json_member_number(record, "timeout_seconds"),
    };
    if (finding->signature && !json_object_get(record, "trigger"))
        finding->trigger = trigger_of_files(arena, finding, folder);
    json_decref(record);
    if (finding->kind && finding->signature && finding->pipeline)
        return finding;
    fail(error, "%s lacks its kind, signature or pass; remove the folder to go on", path);
    return NULL;
}
