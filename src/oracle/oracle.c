// Judges a pass's output against its input. docs/oracles.md gives the rules.
#include "oracle/oracle.h"

#include "interp/machine.h"
#include "ir/attribute.h"
#include "oracle/refinement.h"
#include "oracle/runs.h"

const char *const failure_names[FAILURE_KIND_COUNT] = {
    [FAILURE_NONE] = "none",
    [FAILURE_CRASH] = "crash",
    [FAILURE_HANG] = "hang",
    [FAILURE_INVALID_OUTPUT] = "invalid-output",
    [FAILURE_MISCOMPILE] = "miscompile",
    [FAILURE_LEAK] = "leak",
    [FAILURE_DOUBLE_FREE] = "double-free",
    [FAILURE_USE_AFTER_FREE] = "use-after-free",
};

static const Effort while_fuzzing = {8, 8, 1, 2, .fuel = 800};
static const Effort for_new_code = {24, 40, 3, 2, .fuel = 800};
static const Effort in_triage = {64, SCENARIO_COUNT - FIRST_EXTREME_SCENARIO, 16, 4, .fuel = 800};
// An unchanged program cannot be miscompiled, so a run only tells whether it could be judged. It
// can still lack the frees that a pass was to place.
static const Effort when_unchanged = {8, 0, 1, 2, .fuel = 800, .needs_one_run = true};
static const Effort when_nothing_is_placed = {8, 0, 1, 2, .fuel = 800};

// An output may take this many times its input's fuel, and this much more.
enum { OUTPUT_FUEL_FACTOR = 8, OUTPUT_EXTRA_FUEL = 200 };
// One op is lowered to many, and a vectorized loop starts with checks however short it is.
enum { LOWERED_FUEL_FACTOR = 32, LLVM_EXTRA_FUEL = 2000 };

typedef struct {
    Arena *arena;
    const Contract *contract;
    const Module *input, *output;
    Machine *input_machine, *output_machine;
    bool input_frees;
    bool is_llvm_ir,
        is_lowered; // the input has only LLVM's ops; or else the output has more of them
    Judged judged;
} Comparison;

// A pass that changes or adds an external function changes what a call means.
static bool calls_are_comparable(const Behaviour *expected, const Behaviour *actual,
                                 const Module *input) {
    FOR_EACH (ExternalCall, call, actual->calls) {
        const Op *known =
            call_at < expected->calls.count ? expected->calls.items[call_at].callee : NULL;
        if (!known || !string_equal(known->symbol, call.callee->symbol))
            for (known = module_body(input)->first; known; known = known->next)
                if (known->symbol && string_equal(known->symbol, call.callee->symbol))
                    break;
        if (!known || !function_is_external(known) ||
            !string_equal(known->signature->text, call.callee->signature->text))
            return false;
    }
    return true;
}

// A pass that places reference counts is not asked to free buffers as well.
static bool places_buffer_frees(const Contract *contract) {
    return contract->places_frees && !contract->profile->counted_types.count;
}

// Leaks

static size_t count_of(SizeList sizes, size_t wanted) {
    size_t count = 0;
    FOR_EACH (size_t, size, sizes)
        count += size == wanted;
    return count;
}

static size_t allocation_count(const Module *program) {
    size_t count = 0;
    FOR_EACH_NESTED_OP (op, program->root)
        count += op_is(op, ALLOCATES) ||
                 (op_form(op) == FORM_CALL &&
                  string_is_among(op->symbol, STRINGS("malloc", "aligned_alloc")));
    return count;
}

static bool has_tensors(const Module *program) {
    FOR_EACH_NESTED_OP (op, program->root)
        FOR_EACH (Value *, result, op->results)
            if (result->type->kind == TYPE_TENSOR)
                return true;
    return false;
}

// Buffers are told apart by their size, which a pass seldom changes. Lowering does, to align them.
static bool has_lost_a_free(const Comparison *comparison, const Behaviour *expected,
                            const Behaviour *actual) {
    // A pass may give a tensor a buffer and delete another buffer, which leaves the count as it
    // was.
    bool has_added = allocation_count(comparison->output) > allocation_count(comparison->input) ||
                     has_tensors(comparison->input);
    if (comparison->is_lowered && !has_added && expected->freed_sizes.count)
        return true;
    FOR_EACH (size_t, size, actual->leaked_sizes) {
        size_t freed_before = count_of(expected->freed_sizes, size);
        if (count_of(actual->freed_sizes, size) < freed_before || (freed_before && !has_added))
            return true;
    }
    return false;
}

static bool is_blamed_for_leak(const Comparison *comparison, const Behaviour *expected,
                               const Behaviour *actual) {
    const Contract *contract = comparison->contract;
    if (contract->profile->ignores_ownership || comparison->is_llvm_ir)
        return false;
    if (places_buffer_frees(contract))
        return true;
    if (expected->leaks || actual->culprit_is_counted)
        return !expected->leaks;
    return !contract->may_drop_frees &&
           (!contract->may_add_buffers || has_lost_a_free(comparison, expected, actual));
}

// One run

// Why a well-defined run of the input is outside what the pass must keep, or NULL.
static const char *why_not_owed(const Comparison *comparison, const Behaviour *expected) {
    const Contract *contract = comparison->contract;
    // A lowering turns what is undefined into a failed assertion, if into anything.
    if (comparison->input_machine->semantics.is_cautious && expected->ending == ENDING_ABORTED)
        return "the lowered input fails an assertion";
    if (contract->places_frees && !contract->profile->ignores_ownership)
        return comparison->input_frees && (expected->ending != ENDING_RETURNED || expected->leaks ||
                                           expected->returned_alias)
                   ? "the input frees some buffers itself, by rules that the pass does not expect"
                   : NULL;
    // Passes that run before frees are placed may copy what a function returns.
    if (contract->profile->ignores_ownership && expected->returned_alias)
        return "a function returns an alias, which the pass may replace by a copy";
    return expected->is_one_of_many ? "the input has several right behaviours" : NULL;
}

static Verdict compare_run(Comparison *comparison, const Runs *runs, const Op *function) {
    const Behaviour *expected = &runs->behaviour;
    Judged *judged = &comparison->judged;
    Scenario scenario = runs->scenario;
    scenario.expected = expected;
    scenario.fuel =
        (comparison->is_lowered ? LOWERED_FUEL_FACTOR : OUTPUT_FUEL_FACTOR) * expected->fuel_spent +
        (comparison->is_lowered || comparison->is_llvm_ir ? LLVM_EXTRA_FUEL : OUTPUT_EXTRA_FUEL);
    Behaviour actual = machine_run(comparison->output_machine, function, scenario);
    if (!calls_are_comparable(expected, &actual, comparison->input)) {
        note_gap(judged, "the pass changed or added an external function", true);
        return (Verdict){0};
    }
    FailureKind failure = ownership_failure(&actual);
    bool values_are_fixed = !expected->is_one_of_many && !actual.is_one_of_many;
    const char *difference = NULL;
    if (failure != FAILURE_DOUBLE_FREE && failure != FAILURE_USE_AFTER_FREE && values_are_fixed)
        difference = behaviour_difference(comparison->arena, expected, &actual);
    if (failure == FAILURE_LEAK && !is_blamed_for_leak(comparison, expected, &actual))
        failure = FAILURE_NONE;
    if (failure || difference)
        return failure_verdict(comparison->arena, comparison->output_machine, function, scenario,
                               " in the pass's output", difference);

    if (!is_well_defined(&actual))
        note_unjudged_run(judged, runs, &actual, true);
    else if (!values_are_fixed)
        note_gap(judged, "the program has several right behaviours, so only ownership is judged",
                 !expected->is_one_of_many);
    else if (expected->shows_unspecified)
        note_gap(judged, "the input shows an unspecified number", false);
    judged->has_judged_run |=
        is_well_defined(&actual) && (values_are_fixed || comparison->contract->places_frees);
    return (Verdict){0};
}

// Functions

static Verdict compare_function(Comparison *comparison, const Op *before, const Op *after,
                                const Effort *effort) {
    Runs runs = runs_of(comparison->arena, comparison->input_machine, before, effort);
    if (runs_lack_first(&runs))
        note_gap(&comparison->judged, "an earlier pass changed the failing function's type", false);
    Verdict verdict = {0};
    while (!verdict.kind && !(effort->needs_one_run && comparison->judged.has_judged_run) &&
           runs_next(&runs)) {
        if (!is_well_defined(&runs.behaviour)) {
            note_unjudged_run(&comparison->judged, &runs, &runs.behaviour, false);
            if (!runs_repeat_until_exit(&runs))
                continue;
        }
        if (why_not_owed(comparison, &runs.behaviour))
            note_gap(&comparison->judged, why_not_owed(comparison, &runs.behaviour), false);
        else
            verdict = compare_run(comparison, &runs, after);
    }
    return verdict;
}

// The output's function of the same name and type, or NULL. One of another dialect may have the
// lowered type.
static const Op *counterpart(const Symbols *symbols, const Module *output, const Op *function) {
    const Op *first = module_body(output)->first;
    const Op *found = first ? symbols_find(symbols, first, function->symbol) : NULL;
    if (!found || !function_has_body(found))
        return NULL;
    bool is_kept =
        found->kind == function->kind
            ? signature_is_kept(function->signature, found->signature)
            : signatures_correspond(symbols->arena, function->signature, found->signature);
    return is_kept ? found : NULL;
}

// A function that is not public, before or after, may be specialized for its callers, and so is run
// only through them.
static Verdict compare_functions(Comparison *comparison, const Effort *effort) {
    Symbols symbols = symbols_new(comparison->arena);
    FOR_EACH_OP (op, module_body(comparison->input)) {
        if (op->regions.count && op_form(op) != FORM_FUNCTION && !op_is(op, DEFINES_SYMBOL))
            note_gap(&comparison->judged, "only the functions of the outer module are run", false);
        if (!function_has_body(op) || !is_entry_point(op, comparison->is_llvm_ir))
            continue;
        const Op *kept = counterpart(&symbols, comparison->output, op);
        if (!kept)
            note_gap(&comparison->judged, "a public function does not keep its name and its type",
                     true);
        if (!kept || !is_entry_point(kept, comparison->is_llvm_ir))
            continue;
        Verdict verdict = compare_function(comparison, op, kept, effort);
        if (verdict.kind)
            return verdict;
    }
    return passing_verdict(comparison->arena, &comparison->judged);
}

// Programs

static Verdict no_verdict(const char *reason) {
    return (Verdict){.detail = reason, .obstacle = reason};
}

static void find_frees(const Module *program, const Profile *profile, bool *frees, bool *counts) {
    FOR_EACH_NESTED_OP (op, program->root) {
        const Rule *rule = profile_rule(profile, op);
        *frees |= op_is(op, FREES);
        *counts |= rule && (rule->role == ROLE_RETAIN || rule->role == ROLE_RELEASE);
    }
}

static size_t llvm_op_count(const Module *program) {
    size_t count = 0;
    FOR_EACH_NESTED_OP (op, program->root)
        count += string_starts_with(op->name, "llvm.");
    return count;
}

static bool has_layout_for_index(const Module *program) {
    const char *layout = attribute_text(program->root, "dlti.dl_spec");
    return layout && strstr(layout, "index");
}

static bool casts_index_with(const Module *program, long width) {
    FOR_EACH_NESTED_OP (op, program->root) {
        if (op->kind != OP_INDEX_CAST && op->kind != OP_INDEX_CASTUI)
            continue;
        const Type *from = type_lane(op_operand_type(op, 0)), *to = type_lane(op_result_type(op));
        if (width == ANY_WIDTH || (from->kind == TYPE_INDEX ? to : from)->width == width)
            return true;
    }
    return false;
}

static Verdict compare(Arena *arena, const Module *input, const Module *output,
                       const Contract *contract, const Effort *effort, bool is_cautious) {
    const Profile *profile = contract->profile;
    bool frees = false, counts = false;
    if (contract->places_frees || profile->ignores_ownership)
        find_frees(input, profile, &frees, &counts);
    if (frees && profile->ignores_ownership)
        return no_verdict("the input frees buffers, which the pass does not expect");

    bool is_llvm_ir = module_is_llvm_ir(input);
    bool is_lowered = !is_llvm_ir && llvm_op_count(output) > llvm_op_count(input);
    if (contract->narrows_index || (is_lowered && has_layout_for_index(input)))
        return no_verdict("an index has another width than 64 bits");
    if (contract->emulated_width && casts_index_with(input, contract->emulated_width))
        return no_verdict("arith-emulate-wide-int takes an index to fit half of a wide integer");

    Semantics after = {profile, .is_llvm_ir = is_llvm_ir, .llvm_release = contract->llvm_release,
                       .input = input, .output = output};
    Semantics before = after;
    after.ignores_counts = profile->ignores_ownership || counts;
    before.is_input = true;
    before.is_cautious = is_cautious;
    before.structured_loops_end = contract->structured_loops_end;
    before.ignores_counts = contract->places_frees || profile->ignores_ownership;
    if (places_buffer_frees(contract) && !profile->ignores_ownership && !frees)
        after.promise = &contract->returns;
    Comparison comparison = {.arena = arena,
                             .contract = contract,
                             .input = input,
                             .output = output,
                             .input_machine = machine_new(arena, input, before),
                             .output_machine = machine_new(arena, output, after),
                             .input_frees = frees,
                             .is_llvm_ir = is_llvm_ir,
                             .is_lowered = is_lowered,
                             .judged.reason = "there is no public function to run"};
    return compare_functions(&comparison, effort);
}

// The ops that were lowered may be undefined for extreme numbers in ways that no longer show.
static Verdict compare_lowered(Arena *arena, const Lowered *sides, const Contract *contract,
                               Effort effort) {
    effort.extreme = 0;
    Verdict verdict = compare(arena, sides->input, sides->output, contract, &effort, true);
    verdict.is_of_lowered = true;
    if (!verdict.kind)
        return verdict;
    if (sides->is_at_fault)
        verdict.signature = "the lowering changes what a program does";
    const char *note =
        sides->is_at_fault
            ? "The bug is in %s, a step of the lowering, and not in the pass under test.\n%s"
            : "The input and the output were both lowered by %s, and then run. If that lowering is "
              "wrong for one of them, the bug is there instead.\n%s";
    verdict.detail = string_printf(arena, note, sides->passes, verdict.detail);
    return verdict;
}

static Verdict compare_outputs(Arena *arena, const Module *input, const Run *run,
                               const Contract *contract, const Effort *effort) {
    const Lowered *lowered = run->lowered;
    if (!run->output)
        return no_verdict("irfuzz cannot interpret the target's output");
    if (lowered && lowered->is_at_fault) {
        Verdict fault = compare_lowered(arena, lowered, contract, *effort);
        return fault.kind ? fault : no_verdict("a step of the lowering is wrong");
    }
    // Runs that meet no op without a meaning are judged best as they are.
    Verdict verdict = compare(arena, input, run->output, contract, effort, false);
    if (!lowered || verdict.kind || !verdict.obstacle)
        return verdict;
    if (lowered->obstacle) {
        verdict.detail = verdict.obstacle = lowered->obstacle;
        return verdict;
    }
    Verdict second = compare_lowered(arena, lowered, contract, *effort);
    return second.was_interpreted || !verdict.was_interpreted ? second : verdict;
}

static Verdict judge(Arena *arena, const Module *input, const Run *run, const Contract *contract,
                     const Effort *effort) {
    input = run->input ? run->input : input;
    Verdict failure = {.signature = run->signature, .detail = run->log};
    switch (run->outcome) {
    case OUTCOME_OUTPUT: return compare_outputs(arena, input, run, contract, effort);
    case OUTCOME_REJECTED: return no_verdict("the target rejected the input");
    case OUTCOME_DECLINED: return no_verdict("the pass declined the input");
    case OUTCOME_NOT_RUN: return no_verdict(run->signature);
    case OUTCOME_INVALID_OUTPUT: failure.kind = FAILURE_INVALID_OUTPUT; break;
    case OUTCOME_CRASHED: failure.kind = FAILURE_CRASH; break;
    case OUTCOME_HUNG: failure.kind = FAILURE_HANG; break;
    }
    return failure;
}

// A rewrite that has fired for the first time may not do so again soon.
static const Effort *effort_for(const Run *run, const Contract *contract) {
    if (run->change == CHANGE_NONE)
        return contract->places_frees ? &when_nothing_is_placed : &when_unchanged;
    return run->features.count ? &for_new_code : &while_fuzzing;
}

Verdict judge_run(Arena *arena, const Module *input, const Run *run, const Contract *contract) {
    return judge(arena, input, run, contract, effort_for(run, contract));
}

Verdict judge_run_thoroughly(Arena *arena, const Module *input, const Run *run,
                             const Contract *contract) {
    return judge(arena, input, run, contract, &in_triage);
}

Verdict judge_run_after_failure(Arena *arena, const Module *input, const Run *run,
                                const Contract *contract, const Verdict *failure) {
    Effort effort = in_triage;
    effort.first = failure->scenario;
    return judge(arena, input, run, contract, &effort);
}
