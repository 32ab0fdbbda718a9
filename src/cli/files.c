// irfuzz -pass=P FILE...
#include "cli/chunks.h"
#include "findings/judgement.h"

// The built-in passes have AddressSanitizer, which leaves nothing to chance.
enum { TOOL_ATTEMPTS = 3 };

static ExitStatus report_failure(const Visit *visit, Judgement judgement) {
    const Subject *subject = visit->subject;
    const Module *program = visit->input.program;
    Verdict *verdict = &judgement.verdict;
    const char *output = NULL;
    if (program) {
        verdict->signature = signature_of(visit->arena, verdict, program);
        output =
            judgement_show_output(subject, visit->arena, program, subject->pipeline, &judgement);
    }
    print_failure(stdout, visit->name, verdict);
    if (judgement.run.fails_without_pass)
        printf("%s: the tool fails on this with no pass at all\n", visit->name);
    if (failure_is_silent(verdict->kind))
        printf("The output was:\n%s", output);
    else if (program && is_always_undefined(visit->arena, program, subject->contract.profile))
        printf("%s: the input is undefined on every run\n", visit->name);
    return EXIT_FINDINGS;
}

static void report_ok(const char *name, const Judgement *judgement) {
    printf("%s: ok", name);
    if (judgement->verdict.is_of_lowered && judgement->run.lowered)
        printf(", after lowering by %s", judgement->run.lowered->passes);
    if (judgement->verdict.is_partial)
        printf(", though some runs were not judged: %s", judgement->verdict.detail);
    putchar('\n');
}

// repro.sh and test.mlir read these lines: only one that starts with "ok" shows a fixed miscompile.
static void report_no_failure(const Visit *visit, const Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict;
    const char *name = visit->name;
    if (judgement->run.outcome == OUTCOME_DECLINED)
        printf("%s: declined: %s\n", name, judgement->run.signature);
    else if (!verdict->was_interpreted)
        printf("%s: no verdict: the pass ran, but its output's behaviour was not judged: %s\n",
               name, verdict->detail);
    else if (verdict->is_output_partial)
        printf("%s: no verdict on some runs of the output: %s\n", name, verdict->detail);
    else
        report_ok(name, judgement);
    if (judgement->is_refuted && verdict->was_interpreted)
        fprintf(stderr,
                "note: the pipeline changes what %s does, but each pass is right on its own "
                "input\n",
                name);
}

static ExitStatus judge_chunk(const Visit *visit, const Arguments *arguments UNUSED,
                              void *context UNUSED) {
    const Input *input = &visit->input;
    Subject *subject = visit->subject;
    if (input->status == INPUT_BREAKS_TOOL)
        return report_failure(visit, subject_judge_unreadable(subject, visit->arena, &input->run));
    if (!input->program)
        return complain_of(&input->error);
    Judgement judgement =
        subject_judge_repeatedly(subject, visit->arena, input->program, subject->pipeline,
                                 subject->options.target.tool ? TOOL_ATTEMPTS : 1);
    if (judgement.verdict.kind)
        return report_failure(visit, judgement);
    if (judgement.run.outcome == OUTCOME_REJECTED)
        return complain("%s: rejected by the tool:\n%s", visit->name, judgement.run.log);
    if (judgement.run.outcome == OUTCOME_NOT_RUN)
        return complain("%s: the pass was not run: %s", visit->name, judgement.run.signature);
    report_no_failure(visit, &judgement);
    return EXIT_NOTHING_FOUND;
}

ExitStatus run_files(Arena *arena, const Arguments *arguments) {
    return for_each_chunk(arena, arguments, judge_chunk, NULL);
}
