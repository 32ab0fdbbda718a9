// Verdicts on a program by itself.
#include "oracle/runs.h"

static const Effort checking = {64, SCENARIO_COUNT - FIRST_EXTREME_SCENARIO, 16, 4, .fuel = 20000};

// A function that is not public may rely on what its callers pass, so it is run only through them.
static OpList entry_functions(Arena *arena, const Module *program) {
    Symbols symbols = symbols_new(arena);
    Map called = {0};
    FOR_EACH_NESTED_OP (op, program->root) {
        const Op *callee = op_form(op) == FORM_CALL ? symbols_find(&symbols, op, op->symbol) : NULL;
        if (callee && callee != op_function(op))
            map_put(arena, &called, KEY_OF(callee), op);
    }
    OpList entries = {0};
    bool is_llvm_ir = module_is_llvm_ir(program);
    FOR_EACH_NESTED_OP (op, program->root)
        if (function_has_body(op) &&
            (is_entry_point(op, is_llvm_ir) || !map_get(&called, KEY_OF(op))))
            vec_push(arena, &entries, op);
    return entries;
}

Verdict judge_ownership(Arena *arena, const Module *program, const Profile *profile) {
    Machine *machine =
        machine_new(arena, program, (Semantics){profile, .is_llvm_ir = module_is_llvm_ir(program)});
    Judged judged = {.reason = "there is no function to run"};
    OpList entries = entry_functions(arena, program);
    FOR_EACH (Op *, function, entries) {
        for (Runs runs = runs_of(arena, machine, function, &checking); runs_next(&runs);) {
            if (ownership_failure(&runs.behaviour))
                return failure_verdict(arena, machine, function, runs.scenario, "", NULL);
            if (is_well_defined(&runs.behaviour))
                judged.has_judged_run = true;
            else
                note_unjudged_run(&judged, &runs, &runs.behaviour, false);
        }
    }
    return passing_verdict(arena, &judged);
}

bool is_always_undefined(Arena *arena, const Module *program, const Profile *profile) {
    Semantics semantics = {profile, .is_input = true, .ignores_counts = true,
                           .is_llvm_ir = module_is_llvm_ir(program)};
    Machine *machine = machine_new(arena, program, semantics);
    OpList entries = entry_functions(arena, program);
    FOR_EACH (Op *, function, entries)
        for (Runs runs = runs_of(arena, machine, function, &checking); runs_next(&runs);)
            if (is_well_defined(&runs.behaviour) || is_beyond_interpreter(&runs.behaviour))
                return false;
    return entries.count > 0;
}
