#include "findings/judgement.h"

#include "findings/constructs.h"
#include "llvm_ir/llvm_ir.h"
#include "profile/pipeline_text.h"

static Judgement judge_whole(const Subject *subject, Arena *arena, const Module *program,
                             const char *pipeline, Run run) {
    Contract contract = subject_contract(subject, arena, pipeline);
    return (Judgement){run, .verdict = judge_run_thoroughly(arena, program, &run, &contract)};
}

// Pass by pass
//
// Passes that are each right can make a pipeline that looks wrong. For example, one turns an
// endless branch into an scf loop, and the next deletes that loop, as MLIR allows.

// A pass that places frees may leave part of the work to the passes after it, so these answer for
// ownership together. When -ownership is all that says so, any pass may be the one that places.
static StringList join_from_placing_pass(const Subject *subject, Arena *arena, StringList passes) {
    FOR_EACH (const char *, pass, passes) {
        if (!subject_contract(subject, arena, pass).places_frees)
            continue;
        StringList rest = {passes.items + pass_at, passes.count - pass_at, 0};
        passes.items[pass_at] = string_join(arena, rest, ",");
        passes.count = pass_at + 1;
        return passes;
    }
    return (StringList){0};
}

// Whether a stage that did not fail was judged on every run of its input that irfuzz can follow.
static bool is_cleared(const Subject *subject, Arena *arena, const Module *input, const char *stage,
                       const Judgement *judgement) {
    if (!judgement->run.output || judgement->verdict.is_output_partial)
        return false;
    if (judgement->verdict.was_interpreted)
        return true;
    Contract contract = subject_contract(subject, arena, stage);
    Run unchanged = {OUTCOME_OUTPUT, input, .log = ""};
    Verdict verdict = judge_run_thoroughly(arena, input, &unchanged, &contract);
    return !verdict.kind && !verdict.was_interpreted;
}

static bool has_gap(const Verdict *verdict) {
    return verdict->was_interpreted ? verdict->is_partial : !verdict->is_vacuous;
}

// The runs on which the stage went unjudged may be the very ones on which the pipeline failed.
static Verdict doubt_about(Arena *arena, const char *stage, const Verdict *verdict) {
    return (Verdict){.detail = string_printf(arena,
                                             "the pipeline changes what the program does, and "
                                             "irfuzz cannot tell whether %s is wrong: %s",
                                             stage, verdict->detail),
                     .obstacle = verdict->obstacle};
}

// The failure stands unless every stage is cleared.
static Judgement judge_stages(Subject *subject, Arena *arena, const Module *program,
                              StringList stages, RunManner manner, Judgement whole) {
    bool all_are_cleared = true;
    Verdict conclusion = {.was_interpreted = true};
    FOR_EACH (const char *, stage, stages) {
        Contract contract = subject_contract(subject, arena, stage);
        Run run = target_run(subject->target, arena, program, stage, manner);
        Judgement judgement = {run, .verdict = judge_run_after_failure(arena, program, &run,
                                                                       &contract, &whole.verdict)};
        if (judgement.run.outcome == OUTCOME_NOT_RUN)
            return judgement;
        if (failure_is_silent(judgement.verdict.kind)) {
            whole.wrong_pass = pipeline_pass_names(arena, stage).count == 1 ? stage : NULL;
            return whole;
        }
        if (!judgement.run.output)
            return whole;
        all_are_cleared &= is_cleared(subject, arena, program, stage, &judgement);
        if (conclusion.was_interpreted && has_gap(&judgement.verdict))
            conclusion = doubt_about(arena, stage, &judgement.verdict);
        program = judgement.run.output;
    }
    // opt keeps analyses from one pass for the next, so the stages may not repeat what it did.
    if (whole.run.input && !llvm_are_equal(arena, program, whole.run.output))
        return whole;
    return all_are_cleared ? (Judgement){whole.run, conclusion, .is_refuted = true} : whole;
}

static Judgement judge_and_blame(Subject *subject, Arena *arena, const Module *program,
                                 const char *pipeline, Run run, RunManner manner) {
    Judgement whole = judge_whole(subject, arena, program, pipeline, run);
    if (!failure_is_silent(whole.verdict.kind))
        return whole;
    if (whole.run.lowered && whole.run.lowered->is_at_fault) {
        whole.wrong_pass = whole.run.lowered->passes;
        return whole;
    }
    StringList stages = pipeline_single_passes(arena, pipeline);
    if (stages.count == 1)
        whole.wrong_pass = pipeline;
    if (whole.verdict.kind != FAILURE_MISCOMPILE &&
        subject_contract(subject, arena, pipeline).places_frees)
        stages = join_from_placing_pass(subject, arena, stages);
    // An injected fault belongs to its pipeline as given.
    if (stages.count < 2 || subject->options.target.fault)
        return whole;
    return judge_stages(subject, arena, program, stages, manner, whole);
}

Judgement subject_judge(Subject *subject, Arena *arena, const Module *program, const char *pipeline,
                        RunManner manner) {
    Run run = target_run(subject->target, arena, program, pipeline, manner);
    return judge_and_blame(subject, arena, program, pipeline, run, manner);
}

Judgement subject_judge_run(Subject *subject, Arena *arena, const Module *program,
                            const char *pipeline, Run run) {
    Judgement judgement = judge_and_blame(subject, arena, program, pipeline, run, RUN_QUICKLY);
    // Only a program that runs alone is lowered step by step, which can blame the lowering.
    return judgement.verdict.kind && run.lowered
               ? subject_judge(subject, arena, program, pipeline, RUN_QUICKLY)
               : judgement;
}

Judgement subject_judge_repeatedly(Subject *subject, Arena *arena, const Module *program,
                                   const char *pipeline, int attempts) {
    Judgement judgement;
    do
        judgement = subject_judge(subject, arena, program, pipeline, RUN_AFRESH);
    while (!judgement.verdict.kind && !judgement.is_refuted && --attempts > 0);
    return judgement;
}

Judgement subject_judge_unreadable(const Subject *subject, Arena *arena, const Run *run) {
    return (Judgement){*run,
                       .verdict = judge_run(arena, module_new(arena), run, &subject->contract)};
}

static const char *describe_blame(Arena *arena, const char *pipeline, const Judgement *judgement) {
    if (pipeline_pass_names(arena, pipeline).count == 1)
        return "";
    if (!judgement->wrong_pass)
        return "The pipeline was judged as a whole; irfuzz cannot tell which pass is wrong.\n";
    return string_printf(arena, "The pass %s is wrong on the program that it gets.\n",
                         judgement->wrong_pass);
}

const char *judgement_show_output(const Subject *subject, Arena *arena, const Module *program,
                                  const char *pipeline, Judgement *judgement) {
    if (!judgement->run.output)
        return NULL;
    Run shown = judgement->run;
    const char *text =
        shown.output->llvm_text ? shown.output->llvm_text : mlir_write(arena, shown.output);
    Verdict *verdict = &judgement->verdict;
    if (!failure_is_silent(verdict->kind))
        return text;
    if (!shown.output->llvm_text)
        shown.output = mlir_read(arena, chunk_of(text), NULL, &(Error){0});
    Contract contract = subject_contract(subject, arena, pipeline);
    Verdict again = judge_run_thoroughly(arena, program, &shown, &contract);
    const char *evidence = again.kind == verdict->kind ? again.detail : verdict->detail;
    verdict->detail =
        string_printf(arena, "%s%s%s", evidence, string_ends_with(evidence, "\n") ? "" : "\n",
                      describe_blame(arena, pipeline, judgement));
    return text;
}
