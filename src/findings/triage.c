#include "findings/triage.h"

#include "findings/driver.h"
#include "findings/judgement.h"
#include "ir/query.h"
#include "text/mlir.h"

// Only a crash can depend on where memory happens to lie, so only crashes are tried again.
enum { CRASH_ATTEMPTS = 4 };

static Finding *finding_from(Subject *subject, Arena *arena, const Module *program,
                             const char *pipeline, Judgement judgement) {
    const char *output = judgement_show_output(subject, arena, program, pipeline, &judgement);
    Finding *finding = finding_new(arena, subject, pipeline, &judgement, program);
    finding->output = output;
    const Run *run = &judgement.run;
    if (finding->kind == FAILURE_MISCOMPILE) {
        finding->rewrite = rewrite_between(arena, run->input ? run->input : program, run->output);
        finding->driver =
            driver_for(arena, &judgement.verdict, subject->target->family == TARGET_LLVM_OPT);
    }
    finding->ops_before = finding->ops_after = module_size(program);
    if (subject->target->family == TARGET_LLVM_OPT)
        finding->reduced_llvm = target_input_text(subject->target, arena, program);
    return finding;
}

static Finding *observe(Subject *subject, Arena *arena, const Module *built, const char *pipeline,
                        RunManner manner, size_t attempts) {
    // Read back from text, so that the evidence can cite the lines of the file that is saved.
    const char *text = mlir_write(arena, built);
    const Module *program = mlir_load(arena, chunk_of(text), NULL, &(Error){0});
    Finding *finding = NULL;
    bool has_passed = false;
    for (; program && attempts && (!finding || finding->kind == FAILURE_CRASH); attempts--) {
        Judgement judgement = subject_judge(subject, arena, program, pipeline, manner);
        if (judgement.is_refuted)
            break;
        has_passed |= !judgement.verdict.kind && judgement.run.outcome != OUTCOME_NOT_RUN;
        if (judgement.verdict.kind && !finding)
            finding = finding_from(subject, arena, program, pipeline, judgement);
    }
    if (finding) {
        finding->input = finding->reduced = text;
        finding->is_flaky = has_passed;
    }
    return finding;
}

Finding *triage_confirm(Subject *subject, Arena *arena, const Module *program) {
    return observe(subject, arena, program, subject->pipeline, RUN_AFRESH, 2);
}

Finding *triage_confirm_with(Subject *subject, Arena *arena, const Module *program,
                             const char *pipeline) {
    return observe(subject, arena, program, pipeline, RUN_AFRESH, CRASH_ATTEMPTS);
}

Finding *triage_run_quickly(Subject *subject, Arena *arena, const Module *program,
                            const char *pipeline) {
    return observe(subject, arena, program, pipeline, RUN_QUICKLY, 1);
}

Finding *triage_unreadable(Subject *subject, Arena *arena, const char *text, const Run *run) {
    Judgement judgement = subject_judge_unreadable(subject, arena, run);
    Finding *finding =
        finding_new(arena, subject, subject->pipeline, &judgement, module_new(arena));
    finding->input = finding->reduced = text;
    if (subject->target->family == TARGET_LLVM_OPT)
        finding->reduced_llvm = text;
    finding->is_reduced = true;
    return finding;
}
