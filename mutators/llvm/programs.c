// What concerns a whole program for LLVM's opt: its target, its leftovers, and whether it runs.
#include "interp/interp.h"
#include "llvm_ir/attributes.h"
#include "llvm_ir/llvm_ir.h"
#include "mutators/llvm/builders.h"
#include "support/hash.h"

FEATURE(LLVM_IR, .when_generating = 100, .when_mutating = 100, .is_for_llvm_ir = true);

enum { TRIAL_RUNS = 4, TRIAL_FUEL = 2000 };

// The target

#define FEATURES_KEY "\"target-features\"="

// Few, because only programs for the same one can share a run of the tool. Cost models differ most
// in whether they have masks, gathers, wide vectors, and instructions that count bits.
static const struct {
    const char *triple, *data_layout, *features[2];
    unsigned percent;
} targets[] = {
    {"x86_64-unknown-linux-gnu",
     "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128",
     {"+avx2,+bmi,+lzcnt,+popcnt", "+avx512f,+avx512vl,+avx512bw,+bmi,+lzcnt,+popcnt"},
     62},
    {"aarch64-unknown-linux-gnu",
     "e-m:e-i64:64-i128:128-n32:64-S128",
     {"+neon", "+neon,+dotprod,+fullfp16"},
     20},
};

const char *pick_target_features(Mutation *m) {
    const char *triple = llvm_text(m->scratch, m->program->root, LLVM_TRIPLE);
    for (size_t i = 0; i < COUNT_OF(targets) && triple; i++)
        if (string_equal(triple, targets[i].triple))
            return string_printf(m->scratch, FEATURES_KEY "\"%s\"",
                                 targets[i].features[chance(m, 45)]);
    return "";
}

void llvm_choose_target(Mutation *m) {
    Op *root = m->program->root, *last = module_body(m->program)->last;
    op_remove_attribute(root, LLVM_TRIPLE);
    op_remove_attribute(root, LLVM_DATA_LAYOUT);
    size_t ticket = rng_below(m->rng, 100), at = 0;
    while (at < COUNT_OF(targets) && ticket >= targets[at].percent)
        ticket -= targets[at++].percent;
    if (at == COUNT_OF(targets))
        return;
    llvm_set_text(root, LLVM_TRIPLE, targets[at].triple);
    llvm_set_text(root, LLVM_DATA_LAYOUT, targets[at].data_layout);
    if (last && last->kind == OP_FUNC && !last->attributes.count && chance(m, 85))
        llvm_set_attributes(last, LLVM_FUNCTION_SLOT, pick_target_features(m));
}

// A seed keeps a target of its own, since its intrinsics and its offsets may depend on that.
static bool mutate_llvm_target(Mutation *m) {
    const Op *root = m->program->root;
    bool has_target = op_attribute(root, LLVM_TRIPLE) || op_attribute(root, LLVM_DATA_LAYOUT);
    if (!has_target)
        llvm_choose_target(m);
    return !has_target && op_attribute(root, LLVM_TRIPLE);
}

MUTATION(llvm_target, "give the module a target triple", .weight = 1, FEATURES(LLVM_IR));

// Leftovers

static bool is_stray_marker(const Op *op) {
    if (op->kind != OP_LLVM_LIFETIME_START && op->kind != OP_LLVM_LIFETIME_END)
        return false;
    const Op *source = op_operand(op, 0)->op;
    return !source || source->kind != OP_LLVM_ALLOCA;
}

static bool is_unused_constant(const Op *op) {
    return op->kind != OP_UNKNOWN && !op->operands.count && op->results.count && op->next &&
           !op_is(op, OPAQUE_EFFECTS | ALLOCATES | ALLOCATES_STACK) && !op_has_used_result(op);
}

// What an attribute's text mentions may be any global of a seed, so only the mutator's own go.
static bool is_made_up_global(const Op *op) {
    return op->kind == OP_LLVM_GLOBAL && string_starts_with(op->symbol, GLOBAL_STEM);
}

void llvm_tidy(Mutation *m) {
    OpList ops = op_nested_ops(m->scratch, m->program->root);
    Map addressed = {0};
    while (ops.count) {
        Op *op = vec_pop(&ops);
        if (is_stray_marker(op) || is_unused_constant(op))
            op_erase(op);
        else if (op->edges.count && llvm_may_reorder_floats(op) && chance(m, 85))
            op_remove_attribute(op, LL_LOOP); // which would leave the program with no verdict
        else if (op->kind == OP_LLVM_ADDRESSOF)
            map_add(m->scratch, &addressed, hash_string(llvm_addressed_symbol(op)));
    }
    FOR_EACH_OP (op, module_body(m->program)) {
        if (op->kind == OP_FUNC && function_has_body(op))
            update_memory_attribute(m, op);
        else if (is_made_up_global(op) && !map_get(&addressed, hash_string(op->symbol)))
            op_erase(op);
    }
}

// A run that meets one gets no verdict, so not all of a program's descendants should inherit it.
void llvm_thin_indirect_branches(Mutation *m) {
    FOR_EACH_NESTED_OP (op, m->program->root)
        if (op->edges.count && op_attribute(op, INDIRECT) && chance(m, 60))
            op_remove_attribute(op, INDIRECT);
}

// Block addresses

#define BLOCK_ADDRESS "blockaddress("

// The reader quotes the label, and leaves the rest as it was written.
static bool names_a_block(Mutation *m, const char *address) {
    const char *end = strstr(address, "\")");
    address = string_slice(m->scratch, address, end ? (size_t)(end - address) : 0);
    FOR_EACH_NESTED_OP (op, m->program->root) {
        const char *label = llvm_text(m->scratch, op, LL_LABEL);
        if (label && op->block->index &&
            string_ends_with(address, string_printf(m->scratch, "%%\"%s", label)) &&
            strstr(address + strlen(BLOCK_ADDRESS), op_function(op)->symbol))
            return true;
    }
    return false;
}

// A seed's block address is only text, so nothing stops a mutation from erasing the block.
bool llvm_has_stale_block_address(Mutation *m) {
    FOR_EACH_NESTED_OP (op, m->program->root) {
        const char *text = op->kind == OP_UNKNOWN ? llvm_text(m->scratch, op, LL_TEXT) : NULL;
        for (; text && (text = strstr(text, BLOCK_ADDRESS)); text++)
            if (!names_a_block(m, text))
                return true;
    }
    return false;
}

// Trial runs

static bool returns_poison(const Behaviour *run) {
    FOR_EACH (Snapshot, result, run->results)
        if (result.datum.kind != DATUM_POISON)
            return false;
    return run->results.count > 0;
}

static const Op *last_function(const Module *program) {
    const Op *function = module_body(program)->last;
    while (function && !function_has_body(function))
        function = function->prev;
    return function;
}

// Only an llvm.func gets objects for its pointers, and is held to its attributes.
static bool runs_only_as_llvm_ir(Arena *arena, const Op *function) {
    bool takes_pointer = false;
    FOR_EACH (const Type *, type, function->signature->inputs)
        takes_pointer |= type->kind == TYPE_POINTER;
    const char *own = llvm_attributes(arena, function, LLVM_FUNCTION_SLOT);
    size_t plain_attributes = op_attribute(function, MUSTPROGRESS) ||
                              (string_starts_with(own, FEATURES_KEY) && !strchr(own, ' '));
    return function->kind == OP_FUNC &&
           (takes_pointer || function->attributes.count > plain_attributes);
}

static const Module *read_back(Mutation *m) {
    const char *text = llvm_write(m->scratch, m->program, LLVM_LATEST, &(Error){0});
    return text ? llvm_load(m->scratch, chunk_of(text), NULL, &(Error){0}) : NULL;
}

// A run that irfuzz cannot follow counts as good, or no seed with an unknown op could be mutated.
bool llvm_runs_well(Mutation *m) {
    const Module *program = m->program;
    if (last_function(program) && runs_only_as_llvm_ir(m->scratch, last_function(program)))
        program = read_back(m);
    const Op *function = program ? last_function(program) : NULL;
    if (!function)
        return true;
    Semantics semantics = {profile_of(m), .is_input = true, .is_llvm_ir = true,
                           .llvm_release = m->vocabulary->contract.llvm_release};
    Machine *machine = machine_new(m->scratch, program, semantics);
    Scenarios *scenarios = scenarios_new(m->scratch, function);
    for (size_t number = 0, out_of_fuel = 0; number < TRIAL_RUNS && out_of_fuel < 2; number++) {
        Behaviour run =
            machine_run(machine, function, scenario_make(scenarios, number, TRIAL_FUEL));
        out_of_fuel += run.ending == ENDING_OUT_OF_FUEL;
        if (run.ending == ENDING_RETURNED
                ? !returns_poison(&run)
                : run.ending == ENDING_ENDLESS || run.ending == ENDING_UNMODELLED)
            return true;
    }
    return false;
}
