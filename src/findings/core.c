#include "findings/core.h"

#include "analysis/shapes.h"
#include "reduce/reduce.h"
#include "text/mlir.h"

// A step may bring in a trigger of its own, as when it cuts off a block.
static bool has_nothing_new(Arena *arena, const Module *part, const Module *whole) {
    return !(constructs_of(arena, part) & ~constructs_of(arena, whole)) &&
           !(shapes_of(arena, part) & ~shapes_of(arena, whole));
}

// Wrong behaviour matters more than a crash, so it is never filed under one.
static bool are_alike(FailureKind a, FailureKind b) {
    return (failure_has_place(a) && failure_has_place(b)) ||
           (failure_is_silent(a) && failure_is_silent(b));
}

static bool fails_elsewhere(Subject *subject, Arena *arena, const Finding *finding,
                            const Module *part) {
    Verdict verdict = subject_judge(subject, arena, part, finding->pipeline, RUN_QUICKLY).verdict;
    return are_alike(verdict.kind, finding->kind) &&
           !signature_fits(&verdict, finding->kind, finding->signature);
}

static Finding *steady_failure(Subject *subject, Arena *arena, const Finding *finding,
                               const Module *part) {
    Finding *core = triage_confirm_with(subject, arena, part, finding->pipeline);
    return core && !core->is_flaky && are_alike(core->kind, finding->kind) ? core : NULL;
}

Finding *core_of(Subject *subject, Arena *arena, const Finding *finding, Progress *progress) {
    const Module *whole = mlir_load(arena, chunk_of(finding->reduced), NULL, &(Error){0});
    if (!whole || finding->kind == FAILURE_HANG)
        return NULL;
    OpSet ops = usable_ops(subject->target, subject->contract.profile);
    Reducer *reducer = reducer_new(whole, &ops);
    Arena *scratch = arena_new();
    Finding *core = NULL;
    for (const Module *part;
         !core && !progress->should_stop(progress->context) && (part = reducer_propose(reducer));) {
        if (has_nothing_new(scratch, part, whole) &&
            fails_elsewhere(subject, scratch, finding, part))
            core = steady_failure(subject, arena, finding, part);
        reducer_decide(reducer, false);
        arena_reset(scratch);
    }
    arena_free(scratch);
    reducer_free(reducer);
    if (core)
        core->first_seen_seconds = finding->first_seen_seconds;
    return core;
}

// A smashed stack shows where a crash is, but not the caller.
static bool adds_caller(const char *longer, const char *shorter) {
    return string_starts_with(longer, shorter) &&
           string_starts_with(longer + strlen(shorter), CALLER_PREFIX);
}

// Which of the two it is depends on what touches the object next.
static bool frees_too_soon(FailureKind kind) {
    return kind == FAILURE_DOUBLE_FREE || kind == FAILURE_USE_AFTER_FREE;
}

bool seems_variant(const Finding *finding, const Finding *earlier) {
    if (failure_has_place(finding->kind))
        return adds_caller(finding->signature, earlier->signature) ||
               adds_caller(earlier->signature, finding->signature);
    bool is_twin = frees_too_soon(finding->kind) && frees_too_soon(earlier->kind);
    if (string_equal(finding->id, earlier->id) || (finding->kind != earlier->kind && !is_twin))
        return false;
    // A bug that needs no construct has nothing in common with one that does.
    Constructs needed = constructs_in(earlier->signature), has = constructs_in(finding->signature);
    return needed ? !(needed & ~has) : !has && is_twin;
}
