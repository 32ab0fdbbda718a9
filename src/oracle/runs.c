#include "oracle/runs.h"

#include "interp/machine.h"
#include "oracle/explain.h"
#include "oracle/symptom.h"

enum {
    RUNS_WITH_EXTERNAL_RESULTS = 4,
    LLVM_FUEL_FACTOR = 5, // loops must run long enough for their unrolled and vector forms to start
    FUEL_FOR_MANY_ELEMENTS = 300, // for each such op
    EXTREME_COUNT = SCENARIO_COUNT - FIRST_EXTREME_SCENARIO,
    EXTREME_STRIDE = 25, // shares no factor with their count, so that it reaches each once
};

// One slip in a pass shows in many ways, so these say little more than the kind.
static const char *const ownership_signatures[FAILURE_KIND_COUNT][2] = {
    [FAILURE_LEAK] = {"a buffer is never freed", "a counted object is never freed"},
    [FAILURE_DOUBLE_FREE] = {"a buffer is freed twice", "a counted object is released too often"},
    [FAILURE_USE_AFTER_FREE] = {"a buffer is used after it was freed",
                                "a counted object is used after it was freed"},
};

// Scenarios

static bool works_on_many_elements(const Op *op) {
    return op_is(op, ITERATES) || (op->results.count && op_result_type(op)->rank &&
                                   type_is_vector_or_tensor(op_result_type(op)) &&
                                   !op_kinds_share_dialect(op->kind, OP_LLVM_FUNC));
}

static bool is_meant_for(const Scenario *scenario, const Op *function) {
    return scenario && string_equal(scenario->function->symbol, function->symbol);
}

Runs runs_of(Arena *arena, Machine *machine, const Op *function, const Effort *effort) {
    Runs runs = {machine, function, effort, scenarios_new(arena, function), .fuel = effort->fuel};
    size_t to_steer = scenarios_to_steer(runs.scenarios, effort->ordinary);
    runs.ordinary_wanted = to_steer > 1 ? to_steer * effort->rounds : 1;
    runs.has_extremes = scenarios_have_extremes(runs.scenarios);
    if (machine->semantics.is_llvm_ir) {
        runs.fuel *= LLVM_FUEL_FACTOR;
        runs.has_extremes |= function->signature->inputs.count > 0; // even a flag may be poison
    }
    FOR_EACH_NESTED_OP (op, function)
        runs.fuel += works_on_many_elements(op) ? FUEL_FOR_MANY_ELEMENTS : 2;
    if (is_meant_for(effort->first, function) &&
        string_equal(effort->first->function->signature->text, function->signature->text))
        runs.first = effort->first;
    return runs;
}

bool runs_lack_first(const Runs *runs) {
    return is_meant_for(runs->effort->first, runs->function) && !runs->first;
}

static void run_first(Runs *runs) {
    runs->scenario = (Scenario){runs->first->number, runs->first->arguments, runs->fuel,
                                .function = runs->function};
    runs->behaviour = machine_run(runs->machine, runs->function, runs->scenario);
    runs->first = NULL;
}

// With little effort, each program gets another few of the extreme scenarios.
static size_t next_extreme(Runs *runs) {
    size_t first = runs->effort->extreme < EXTREME_COUNT
                       ? scramble(runs->fuel, runs->function->module->value_count)
                       : 0;
    size_t stride = runs->effort->extreme < EXTREME_COUNT ? EXTREME_STRIDE : 1;
    return FIRST_EXTREME_SCENARIO +
           (first % EXTREME_COUNT + runs->extreme_made++ * stride) % EXTREME_COUNT;
}

bool runs_next(Runs *runs) {
    if (runs->first) {
        run_first(runs);
        return true;
    }
    const Effort *effort = runs->effort;
    bool is_ordinary = !runs->extreme_made && runs->ordinary_made < runs->ordinary_wanted &&
                       runs->ordinary_made < effort->ordinary &&
                       runs->out_of_fuel < effort->out_of_fuel;
    if (!is_ordinary && !runs->extreme_made)
        runs->out_of_fuel = 0;
    // Extreme numbers often make a loop too long, so a thorough effort gives up on none of them.
    bool has_given_up = effort->extreme < EXTREME_COUNT && runs->out_of_fuel >= effort->out_of_fuel;
    if (!is_ordinary &&
        (!runs->has_extremes || runs->extreme_made == effort->extreme || has_given_up))
        return false;
    size_t number = is_ordinary ? runs->ordinary_made++ : next_extreme(runs);
    runs->scenario = scenario_make(runs->scenarios, number, runs->fuel);
    runs->behaviour = machine_run(runs->machine, runs->function, runs->scenario);
    runs->out_of_fuel += runs->behaviour.ending == ENDING_OUT_OF_FUEL;
    if (runs->behaviour.asked_outside) {
        runs->has_extremes = true;
        if (runs->ordinary_wanted < RUNS_WITH_EXTERNAL_RESULTS)
            runs->ordinary_wanted = RUNS_WITH_EXTERNAL_RESULTS;
    }
    return true;
}

bool runs_repeat_until_exit(Runs *runs) {
    if (!runs->behaviour.last_exit)
        return false;
    runs->scenario.final_call = runs->behaviour.last_exit;
    runs->behaviour = machine_run(runs->machine, runs->function, runs->scenario);
    return is_well_defined(&runs->behaviour);
}

bool is_entry_point(const Op *function, bool is_llvm_ir) {
    const Convention *convention = is_llvm_ir ? op_table[function->kind]->convention : NULL;
    return function_is_public(function) && (!convention || convention->is_exported(function));
}

// Failures

FailureKind ownership_failure(const Behaviour *run) {
    if (run->ending == ENDING_DOUBLE_FREE)
        return FAILURE_DOUBLE_FREE;
    if (run->ending == ENDING_USE_AFTER_FREE)
        return FAILURE_USE_AFTER_FREE;
    return run->ending == ENDING_RETURNED && run->leaks ? FAILURE_LEAK : FAILURE_NONE;
}

static const char *signature_for(const Machine *machine, FailureKind kind,
                                 const Behaviour *expected, const Behaviour *run) {
    if (kind != FAILURE_MISCOMPILE)
        return ownership_signatures[kind][run->culprit_is_counted];
    return symptom_signature(machine->semantics.is_llvm_ir ? symptom_of(expected, run)
                                                           : SYMPTOM_ORDINARY);
}

Verdict failure_verdict(Arena *arena, Machine *machine, const Op *function, Scenario scenario,
                        const char *whose, const char *difference) {
    scenario.is_traced = true;
    Behaviour run = machine_run(machine, function, scenario);
    Text detail = {.arena = arena};
    explain_run(&detail, whose, function, &run);
    if (difference)
        text_add(&detail, difference);
    else
        explain_culprit(&detail, &run);
    FailureKind kind = difference ? FAILURE_MISCOMPILE : ownership_failure(&run);
    Behaviour *kept = arena_array(arena, Behaviour, 2);
    kept[0] = run;
    if (scenario.expected)
        kept[1] = *scenario.expected;
    Scenario *kept_scenario = arena_make(arena, Scenario);
    *kept_scenario = scenario;
    kept_scenario->expected = NULL;
    return (Verdict){kind,
                     .was_interpreted = true,
                     .function = function,
                     .scenario = kept_scenario,
                     .actual = kept,
                     .expected = scenario.expected ? kept + 1 : NULL,
                     .signature = signature_for(machine, kind, scenario.expected, &run),
                     .detail = text_string(&detail)};
}

// Programs that pass

// The first gap is the reason, unless a later one is in the output, which a new build may change.
static bool takes_gap(Judged *judged, bool is_of_output) {
    bool is_better = !judged->has_gap || (is_of_output && !judged->has_gap_in_output);
    judged->has_gap = true;
    judged->has_gap_in_output |= is_of_output;
    return is_better;
}

void note_gap(Judged *judged, const char *reason, bool is_of_output) {
    if (takes_gap(judged, is_of_output))
        judged->reason = reason;
}

// Nothing is owed for an undefined run. Nor is it a gap that an extreme number makes a loop too
// long.
void note_unjudged_run(Judged *judged, const Runs *runs, const Behaviour *run, bool is_of_output) {
    bool is_too_long = run->ending == ENDING_OUT_OF_FUEL && scenario_is_extreme(&runs->scenario);
    bool is_gap = is_of_output || (is_beyond_interpreter(run) && !is_too_long);
    if (is_gap ? takes_gap(judged, is_of_output) : !judged->has_gap && !judged->run.last.what) {
        judged->reason = NULL;
        judged->run = *run;
        judged->is_of_output = is_of_output;
    }
}

Verdict passing_verdict(Arena *arena, const Judged *judged) {
    Verdict verdict = {.was_interpreted = judged->has_judged_run,
                       .is_partial = judged->has_judged_run && judged->has_gap,
                       .is_output_partial = judged->has_judged_run && judged->has_gap_in_output,
                       .is_vacuous =
                           !judged->has_judged_run && !judged->has_gap && !judged->reason};
    if (judged->has_judged_run && !judged->has_gap)
        return verdict;
    if (judged->reason) {
        verdict.detail = verdict.obstacle = judged->reason;
        return verdict;
    }
    verdict.obstacle = describe_obstacle(arena, &judged->run);
    // The output is not shown, so its lines would say nothing.
    if (judged->is_of_output)
        verdict.detail = verdict.obstacle =
            string_printf(arena, "in the output, %s", verdict.obstacle);
    else
        verdict.detail = describe_ending(arena, &judged->run);
    return verdict;
}
