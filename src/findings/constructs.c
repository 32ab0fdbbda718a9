#include "findings/constructs.h"

#include "analysis/dominance.h"
#include "ir/query.h"
#include "support/text.h"

static const char *const names[] = {"selects", "branches", "regions", "calls",
                                    "unreachable blocks"};

// A call to an external function is merely how a program gets and shows its numbers.
static bool is_telling_call(Symbols *symbols, const Op *op) {
    const Op *callee = op->kind == OP_CALL ? symbols_find(symbols, op, op->symbol) : NULL;
    if (!callee)
        return false;
    FOR_EACH (Value *, result, op->results)
        if (!type_is_scalar(result->type))
            return true;
    return !function_is_external(callee);
}

Constructs constructs_of(Arena *arena, const Module *program) {
    Symbols symbols = symbols_new(arena);
    Dominance dominance = {.arena = arena};
    Constructs constructs = 0;
    FOR_EACH_NESTED_OP (op, program->root) {
        const bool is_one[COUNT_OF(names)] = {
            op->kind == OP_SELECT,
            op->edges.count > 0,
            op->regions.count > 0 && !op_is(op, ISOLATED),
            is_telling_call(&symbols, op),
            !dominance_reaches(&dominance, op->block),
        };
        for (size_t i = 0; i < COUNT_OF(names); i++)
            constructs |= (unsigned)is_one[i] << i;
    }
    return constructs;
}

const char *signature_with(Arena *arena, const Verdict *verdict, Constructs constructs) {
    StringList present = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (constructs >> i & 1)
            vec_push(arena, &present, names[i]);
    if (failure_has_place(verdict->kind) || !present.count)
        return string_copy(arena, verdict->signature);
    return string_printf(arena, "%s, with %s", verdict->signature,
                         string_join(arena, present, " and "));
}

Constructs constructs_in(const char *signature) {
    Constructs constructs = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        constructs |= (unsigned)(strstr(signature, names[i]) != NULL) << i;
    return constructs;
}

static bool is_view(const Op *op) {
    return op_is(op, VIEWS);
}

static bool is_arithmetic(const Op *op) {
    return op->operands.count && string_starts_with(op->name, "arith.");
}

// Of the known ops, each once.
static StringList names_of_ops(Arena *arena, const Module *program, bool (*is_wanted)(const Op *)) {
    OpSet used = {0};
    FOR_EACH_NESTED_OP (op, program->root)
        used.has[op->kind] |= op->kind != OP_UNKNOWN && is_wanted(op);
    StringList found = {0};
    for (OpKind kind = 0; kind < OP_KIND_COUNT; kind++)
        if (used.has[kind])
            vec_push(arena, &found, op_table[kind].name);
    return found;
}

const char *signature_of(Arena *arena, const Verdict *verdict, const Module *program) {
    Constructs constructs = constructs_of(arena, program);
    if (verdict->kind != FAILURE_MISCOMPILE)
        return signature_with(arena, verdict, constructs);
    StringList culprits = names_of_ops(arena, program, is_view);
    if (!culprits.count && !constructs)
        culprits = names_of_ops(arena, program, is_arithmetic);
    if (!culprits.count)
        return signature_with(arena, verdict, constructs);
    return string_printf(arena, "%s, with %s", verdict->signature,
                         string_join(arena, culprits, " and "));
}

bool signature_fits(const Verdict *verdict, FailureKind kind, const char *signature) {
    return verdict->kind == kind &&
           (failure_has_place(kind) ? string_equal(signature, verdict->signature)
                                    : string_starts_with(signature, verdict->signature));
}
