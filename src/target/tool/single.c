// One program by itself. The tools exit alike for a bad input, a pass that declines and a pass that
// breaks the IR, so a failure is run again with no pass, and then with no verifier.
#include "support/hash.h"
#include "target/tool/tool.h"
#include "text/mlir.h"

typedef struct {
    Tool *tool;
    Arena *arena;
    Text input;
    const char *pipeline;
    RunManner manner;
    bool is_covered;
    const char *printed; // set by a run that succeeds
} Trial;

static Invocation invocation_of(const Trial *trial, const char *pipeline) {
    Arena *arena = trial->arena;
    Invocation invocation = {
        tool_arguments(trial->tool, arena, tool_anchored(trial->tool, arena, pipeline)),
        trial->input, .manner = trial->manner};
    if (is_mlir(trial->tool))
        vec_push(arena, &invocation.arguments, "--mlir-print-op-generic");
    return invocation;
}

static Execution execute(const Trial *trial, const char *pipeline, const char *extra_argument,
                         bool is_covered) {
    Invocation invocation = invocation_of(trial, pipeline);
    invocation.is_covered = is_covered;
    if (extra_argument)
        vec_push(trial->arena, &invocation.arguments, extra_argument);
    return tool_execute(trial->tool, trial->arena, &invocation);
}

static Run failure_without_pass(const Trial *trial, const Ending *ending) {
    Run run = apparent_failure(trial->tool, trial->arena, ending, false);
    if (run.outcome == OUTCOME_CRASHED || run.outcome == OUTCOME_HUNG)
        run.fails_without_pass = true;
    else if (!ending_is_from_outside(ending))
        run.outcome = OUTCOME_REJECTED;
    return run;
}

// An error is the verifier's when the pass gets through without it.
static Run declined_or_invalid(const Trial *trial, Run apparent) {
    Arena *arena = trial->arena;
    Diagnostics errors = errors_in(arena, apparent.log);
    if (!errors.count || (trial->manner == RUN_QUICKLY && recall_meaning(trial->tool, &apparent)))
        return apparent;
    Ending unverified = execute(trial, trial->pipeline, "--verify-each=0", false).ending;
    if (ending_is_from_outside(&unverified))
        return apparent;
    bool gets_through = !unverified.exit_status || ending_is_death(&unverified);
    for (size_t i = 0; gets_through && i < errors.count; i++) {
        if (strstr(text_string(&unverified.errors), errors.items[i].message))
            continue;
        Run run =
            triage_message(arena, OUTCOME_INVALID_OUTPUT, errors.items[i].message, apparent.log);
        return i == 0 ? remember_meaning(trial->tool, &apparent, run) : run;
    }
    return remember_meaning(trial->tool, &apparent, apparent);
}

static Run explain_failure(const Trial *trial, const Ending *ending) {
    if (!trial->pipeline)
        return failure_without_pass(trial, ending);
    // A crash is tried several times over, but its input has to be cleared only once.
    uint64_t input =
        hash_combine(hash_bytes(text_string(&trial->input), trial->input.length), trial->manner);
    if (input != trial->tool->last_cleared_input) {
        Ending bare = execute(trial, NULL, NULL, false).ending;
        if (has_failed(&bare))
            return failure_without_pass(trial, &bare);
        trial->tool->last_cleared_input = input;
    }
    Run run = apparent_failure(trial->tool, trial->arena, ending, true);
    if (is_mlir(trial->tool) && !ending_is_death(ending))
        return declined_or_invalid(trial, run);
    if (run.outcome != OUTCOME_CRASHED)
        return remember_meaning(trial->tool, &run, run);
    Ending steady =
        tool_autopsy(trial->tool, trial->arena, invocation_of(trial, trial->pipeline), ending);
    return remember_meaning(trial->tool, &run,
                            apparent_failure(trial->tool, trial->arena, &steady, true));
}

Module *read_output(Arena *arena, const char *text, size_t length) {
    static const char root[] = "\"builtin.module\"(";
    Error error;
    // A tool that prints nothing has not made an empty module.
    if (!memmem(text, length, root, strlen(root)))
        return NULL;
    return mlir_load(arena, (Chunk){text, length, 1}, &(Reading){.self_contained = true}, &error);
}

static Run explain(Trial *trial, const Ending *ending) {
    Tool *tool = trial->tool;
    const char *log = text_string(&ending->errors);
    if (has_failed(ending))
        return explain_failure(trial, ending);
    // Some passes report an error and then go on as if all were well.
    if (trial->pipeline && errors_in(trial->arena, log).count) {
        Run run = apparent_failure(tool, trial->arena, ending, true);
        return remember_meaning(tool, &run, run);
    }
    if (!is_mlir(tool))
        return (Run){OUTCOME_OUTPUT, .log = log};
    trial->printed = text_string(&ending->output);
    return (Run){OUTCOME_OUTPUT, read_output(trial->arena, trial->printed, ending->output.length),
                 .log = log};
}

void credit_hits(Tool *tool, Arena *arena, HitList hits, Run *run) {
    // New blocks buy a program more time, so those of a hang stay spent.
    bool is_failure = run->outcome != OUTCOME_OUTPUT && run->outcome != OUTCOME_HUNG;
    FOR_EACH (Hit, hit, hits) {
        if (is_failure)
            coverage_give_back(tool->coverage, hit.block);
        else
            vec_push(arena, &run->features, hit.block);
    }
}

static Run run_trial(Trial *trial) {
    Error error;
    if (trial->pipeline && !tool_learn_pipeline(trial->tool, trial->arena, trial->pipeline, &error))
        return run_without_verdict(trial->arena, error.message);
    Execution execution = execute(trial, trial->pipeline, NULL, trial->is_covered);
    Run run = explain(trial, &execution.ending);
    credit_hits(trial->tool, trial->arena, execution.hits, &run);
    patience_review(&trial->tool->patience, &trial->input, trial->manner,
                    run.outcome == OUTCOME_HUNG);
    return run;
}

static const char *input_text(const Target *target, Arena *arena, const Module *program,
                              Error *error) {
    if (target->family != TARGET_LLVM_OPT)
        return mlir_write(arena, program);
    return llvm_write(arena, program, llvm_version_of(target), error);
}

static Run run_program(Trial trial, const Module *program) {
    Error error;
    const char *text = input_text(&trial.tool->base, trial.arena, program, &error);
    if (!text) {
        const char *reason = string_copy(trial.arena, error.message);
        return triage_message(trial.arena, OUTCOME_REJECTED, reason, reason);
    }
    trial.input = (Text){.arena = trial.arena};
    text_add(&trial.input, text);
    return run_trial(&trial);
}

Run tool_run(Target *target, Arena *arena, const Module *program, const char *pipeline,
             RunManner manner) {
    return run_program((Trial){(Tool *)target, arena, .pipeline = pipeline, .manner = manner},
                       program);
}

Run tool_screen_alone(Tool *tool, Arena *arena, const Module *program) {
    return run_program(
        (Trial){tool, arena, .pipeline = tool->pipeline, .manner = RUN_QUICKLY, .is_covered = true},
        program);
}

const char *target_input_text(const Target *target, Arena *arena, const Module *program) {
    Error error;
    return input_text(target, arena, program, &error);
}

Run target_run_text(Target *target, Arena *arena, const char *text, size_t length,
                    const char *pipeline, const char **generic) {
    // Seeds are converted by the hundred, so a new process only confirms a failure.
    Trial trial = {(Tool *)target,
                   arena,
                   {.arena = arena},
                   pipeline,
                   .manner = pipeline ? RUN_AFRESH : RUN_QUICKLY};
    text_add_bytes(&trial.input, text, length);
    Run run = run_trial(&trial);
    if (trial.manner == RUN_QUICKLY && run.fails_without_pass) {
        trial.manner = RUN_AFRESH;
        run = run_trial(&trial);
    }
    if (generic)
        *generic = trial.printed;
    return run;
}

bool target_accepts(Target *target, Arena *arena, const Module *program) {
    const char *text = mlir_write(arena, program);
    return target_run_text(target, arena, text, strlen(text), NULL, NULL).outcome == OUTCOME_OUTPUT;
}
