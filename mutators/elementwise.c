// Builds any elementwise op from its descriptor alone, so that a new one needs no builder.
#include "mutators/arithmetic.h"

// Passes have the most rules for the ops that carry flags.
enum { FLAGGED_WEIGHT = 3 };

static bool needs_property(const OpInfo *info) {
    for (const Property *property = info->properties; property && property->name; property++)
        if (property->is_required)
            return true;
    return false;
}

// Ops of the llvm dialect would crowd out their twins in arith.
static bool suits_program(const Mutation *m, OpKind kind) {
    return !may_add(m, OP_ADDI) || !op_kinds_share_dialect(kind, OP_LLVM_FUNC) ||
           (is_on(m, LLVM_DIALECT) && !m->vocabulary->for_llvm_ir);
}

static bool fits(const Mutation *m, OpKind kind, const OpQuery *query) {
    const OpInfo *info = op_table[kind];
    if (!info->takes || (query->kernel && info->kernel != query->kernel) ||
        (query->form != FORM_OTHER && info->form != query->form))
        return false;
    return info->arity.operands > 0 && info->arity.results > 0 && may_add(m, kind) &&
           info->takes(query->from, query->to) && is_inexact(kind) == query->is_inexact &&
           !needs_property(info) && suits_program(m, kind);
}

OpKind pick_elementwise(Mutation *m, OpQuery query) {
    OpKind picked = OP_UNKNOWN;
    size_t total = 0;
    for (OpKind kind = 0; kind < OP_KIND_COUNT; kind++) {
        if (!fits(m, kind, &query))
            continue;
        size_t weight = op_table[kind]->flags ? FLAGGED_WEIGHT : 1;
        total += weight;
        if (rng_below(m->rng, total) < weight)
            picked = kind;
    }
    return picked;
}

unsigned pick_flags(Mutation *m, OpKind kind) {
    return m->vocabulary->ops.takes_flags[kind] ? op_table[kind]->flags & rng_next(m->rng) : 0;
}

static int64_t pick_immediate(Mutation *m, const Op *op) {
    if (op_form(op) == FORM_COMPARE) {
        bool is_float = op_operand_type(op, 0)->kind == TYPE_FLOAT;
        return between(m, 0, (is_float ? FLOAT_PREDICATE_COUNT : INT_PREDICATE_COUNT) - 1);
    }
    bool may_round = op_kind_property(op->kind, "roundingmode") && !m->vocabulary->for_llvm_ir;
    return may_round && chance(m, 30) ? between(m, 1, ROUNDING_COUNT) : 0;
}

Value *add_elementwise(Mutation *m, Place place, OpKind kind, ValueList operands, const Type *to) {
    const OpInfo *info = op_table[kind];
    Op *op = build_op(place, kind, NO_VALUES, TYPES(to));
    for (size_t i = 0; i < (size_t)info->arity.operands; i++)
        op_add_operand(op,
                       i < operands.count ? operands.items[i] : hole(m, op_operand_type(op, 0)));
    if (info->arity.results > 1)
        op_add_result(op, info->second_kernel == integer_carry ? type_i1 : to);
    op->flags = chance(m, 70) ? pick_flags(m, kind) : 0;
    op->immediate = pick_immediate(m, op);
    return op_result(op, 0);
}

static bool may_carry_flags(Mutation *m, const Op *op) {
    return op_info(op)->flags && op_info(op)->takes && m->vocabulary->ops.takes_flags[op->kind];
}

static bool mutate_set_flags(Mutation *m) {
    Op *op = pick_op(m, may_carry_flags);
    unsigned flags = op ? pick_flags(m, op->kind) : 0;
    if (!op || flags == op->flags)
        return false;
    op->flags = flags;
    return true;
}

MUTATION(set_flags, "change an op's overflow or exact flags", .weight = 5, .is_detail = true,
         FEATURES(NUMERIC));
