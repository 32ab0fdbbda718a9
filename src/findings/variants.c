#include "findings/variants.h"

#include "analysis/shapes.h"
#include "oracle/symptom.h"
#include "profile/pipeline_text.h"

// Records of irfuzz 0.1 blame no pass.
static const char *blamed_passes(Arena *arena, const Finding *finding) {
    return finding->blamed_passes
               ? finding->blamed_passes
               : string_join(arena, pipeline_pass_names(arena, finding->pipeline), ",");
}

// A finding is never filed under one that a reader would dismiss more readily, nor under one of
// another pass.
static bool may_stand_for(Arena *arena, const Finding *core, const Finding *finding) {
    if (core->fails_without_pass != finding->fails_without_pass ||
        (core->input_is_undefined && !finding->input_is_undefined) ||
        !symptom_stands_for(symptom_in_signature(core->signature),
                            symptom_in_signature(finding->signature)))
        return false;
    return failure_has_place(finding->kind) ||
           string_equal(blamed_passes(arena, core), blamed_passes(arena, finding));
}

// Which of the two shows depends only on what touches the freed object next.
static bool frees_too_soon(FailureKind kind) {
    return kind == FAILURE_DOUBLE_FREE || kind == FAILURE_USE_AFTER_FREE;
}

static bool count_as_one_kind(FailureKind a, FailureKind b) {
    return a == b || (frees_too_soon(a) && frees_too_soon(b));
}

// If the input has the same fault on some path, a wrong branch is enough to bring it about.
static bool input_has_same_fault(const Subject *subject, Arena *arena, const Finding *finding) {
    const Module *input = finding_reduced_program(arena, finding);
    return input && !finding->places_frees &&
           judge_ownership(arena, input, subject->contract.profile).kind == finding->kind;
}

static bool kind_explains(const Subject *subject, Arena *arena, FailureKind cause,
                          const Finding *finding) {
    if (count_as_one_kind(cause, finding->kind))
        return true;
    // A pass that breaks the IR crashes when it goes on to use the broken part.
    if (cause == FAILURE_INVALID_OUTPUT)
        return finding->kind == FAILURE_CRASH;
    return cause == FAILURE_MISCOMPILE && input_has_same_fault(subject, arena, finding);
}

bool core_explains(const Subject *subject, Arena *arena, const Finding *core,
                   const Finding *finding) {
    return may_stand_for(arena, core, finding) &&
           kind_explains(subject, arena, core->kind, finding);
}

// A step may bring in a trigger of its own, as when it cuts off a block.
static bool has_nothing_new(Arena *arena, const Module *part, const Module *whole) {
    return !(constructs_of(arena, part) & ~constructs_of(arena, whole)) &&
           !(shapes_of(arena, part) & ~shapes_of(arena, whole));
}

static bool fails_differently(Subject *subject, Arena *arena, const Finding *finding,
                              Neighbour part) {
    Verdict verdict = {.kind = part.kind, .signature = part.signature};
    return !signature_fits(&verdict, finding->kind, finding->signature) &&
           kind_explains(subject, arena, verdict.kind, finding);
}

static Finding *confirm_core(Subject *subject, Arena *arena, const Finding *finding,
                             const Module *part) {
    Finding *core = triage_confirm_with(subject, arena, part, finding->pipeline);
    return core && !core->is_flaky && core_explains(subject, arena, core, finding) ? core : NULL;
}

Finding *core_of(Subject *subject, Arena *arena, const Finding *finding, Neighbours neighbours) {
    FOR_EACH (Neighbour, part, neighbours.failing) {
        if (!fails_differently(subject, arena, finding, part) ||
            !has_nothing_new(arena, part.program, neighbours.program) ||
            !is_as_well_formed(subject->target, arena, part.program, neighbours.program))
            continue;
        Finding *core = confirm_core(subject, arena, finding, part.program);
        if (core) {
            core->first_seen_seconds = finding->first_seen_seconds;
            return core;
        }
    }
    return NULL;
}

bool shows_finding(Subject *subject, Arena *arena, const char *pipeline, const Finding *finding) {
    const Module *program = finding_reduced_program(arena, finding);
    if (!program)
        return false;
    Verdict verdict = subject_judge(subject, arena, program, pipeline, RUN_QUICKLY).verdict;
    return signature_fits(&verdict, finding->kind, finding->signature);
}

bool is_variant_in_other_pass(Subject *subject, Arena *arena, const Finding *finding,
                              const Finding *earlier) {
    return string_equal(finding->signature, earlier->signature) &&
           (!earlier->input_is_undefined || finding->input_is_undefined) &&
           shows_finding(subject, arena, finding->pipeline, earlier) &&
           shows_finding(subject, arena, earlier->pipeline, finding);
}

// A smashed stack shows where a crash is, but not the caller.
static bool adds_caller(const char *longer, const char *shorter) {
    return string_starts_with(longer, shorter) &&
           string_starts_with(longer + strlen(shorter), CALLER_PREFIX);
}

// Whether its signature names constructs. It may name ops instead, or nothing.
static bool is_named_for_constructs(const Finding *finding) {
    return trigger_constructs(finding->trigger) && !trigger_has_ops(finding->trigger);
}

static bool has_constructs_of(const Finding *finding, const Finding *earlier) {
    return is_named_for_constructs(finding) && is_named_for_constructs(earlier) &&
           !(trigger_constructs(earlier->trigger) & ~trigger_constructs(finding->trigger));
}

static bool has_trigger_of(const Finding *finding, const Finding *earlier) {
    if (string_equal(finding->signature, earlier->signature))
        return triggers_are_nested(finding->trigger, earlier->trigger);
    return has_constructs_of(finding, earlier) &&
           trigger_includes(finding->trigger, earlier->trigger);
}

bool is_variant_by_constructs(Arena *arena, const Finding *finding, const Finding *earlier) {
    return finding->kind == earlier->kind && !string_equal(finding->id, earlier->id) &&
           may_stand_for(arena, earlier, finding) && has_constructs_of(finding, earlier);
}

bool is_variant_by_record(Arena *arena, const Finding *finding, const Finding *earlier) {
    if (!count_as_one_kind(finding->kind, earlier->kind) ||
        string_equal(finding->id, earlier->id) || !may_stand_for(arena, earlier, finding))
        return false;
    if (finding->kind == FAILURE_CRASH)
        return adds_caller(finding->signature, earlier->signature) ||
               adds_caller(earlier->signature, finding->signature);
    if (finding->kind == FAILURE_INVALID_OUTPUT)
        return string_equal(finding->signature, earlier->signature) &&
               string_equal(blamed_passes(arena, finding), blamed_passes(arena, earlier)) &&
               has_trigger_of(finding, earlier);
    return rewrites_are_alike(finding->rewrite, earlier->rewrite) ||
           has_trigger_of(finding, earlier);
}
