// Mutations on scalars: formulas, reductions, undef, freeze and assume.
#include "mutators/llvm/builders.h"

FEATURE(LLVM_SCALARS, .when_generating = 50, .when_mutating = 70, .is_for_llvm_ir = true);

ValueList pick_inputs(Mutation *m, Place place, Value *first) {
    ValueList inputs = {0};
    vec_push(m->scratch, &inputs, first);
    for (int more = ONE_OF(m, int, 0, 0, 1, 1, 1, 2); more > 0; more--) {
        Value *another = variable(m, place, first->type);
        vec_push(m->scratch, &inputs, another);
    }
    return inputs;
}

Value *add_formula(Mutation *m, Place place, Value *value, int depth) {
    ValueList inputs = pick_inputs(m, place, value);
    return formula_build(m, place, pick_formula(m, depth), inputs);
}

// Reductions

OpKind pick_reducing_kind(Mutation *m, const Type *scalar) {
    if (scalar->kind == TYPE_FLOAT)
        return ONE_OF(m, OpKind, OP_LLVM_FADD, OP_LLVM_FADD, OP_LLVM_FMUL, OP_LLVM_MINNUM,
                      OP_LLVM_MAXNUM, OP_LLVM_MINIMUM, OP_LLVM_MAXIMUM);
    return ONE_OF(m, OpKind, OP_LLVM_ADD, OP_LLVM_ADD, OP_LLVM_ADD, OP_LLVM_SUB, OP_LLVM_MUL,
                  OP_LLVM_AND, OP_LLVM_OR, OP_LLVM_XOR, OP_LLVM_SMIN, OP_LLVM_SMAX, OP_LLVM_UMIN,
                  OP_LLVM_UMAX);
}

// -1 for an op that is no minimum or maximum of integers.
static int predicate_that_keeps(OpKind kind) {
    switch (kind) {
    case OP_LLVM_SMIN: return INT_SLT;
    case OP_LLVM_SMAX: return INT_SGT;
    case OP_LLVM_UMIN: return INT_ULT;
    case OP_LLVM_UMAX: return INT_UGT;
    default: return -1;
    }
}

Value *add_reducing_step(Mutation *m, Place place, OpKind kind, Value *so_far, Value *value) {
    int predicate = predicate_that_keeps(kind);
    if (predicate >= 0 && chance(m, 30))
        return select_between(place, build_compare(place, predicate, so_far, value), so_far, value);
    Value *result = build_value(
        place, kind, chance(m, 75) ? VALUES(so_far, value) : VALUES(value, so_far), value->type);
    if (chance(m, 35))
        change_promises(m, result->op);
    return result;
}

// The mutations

static const Type *pick_formula_type(Mutation *m) {
    if (chance(m, 8))
        return type_integer(m->program, ONE_OF(m, unsigned, 1, 1, 2, 3, 4, 5, 33, 128));
    return pick_machine_type(m);
}

static bool mutate_llvm_formula(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    ValueList inputs = pick_inputs(m, place, variable(m, place, pick_formula_type(m)));
    Formula formula = pick_formula(m, ONE_OF(m, int, 2, 2, 2, 3, 3));
    want_returned(m, (chance(m, 25) ? formula_test : formula_build)(m, place, formula, inputs));
    return true;
}

MUTATION(llvm_formula, "compute and return an expression with flags and intrinsics", .weight = 40,
         FEATURES(LLVM_SCALARS));

static bool has_number(Mutation *m UNUSED, const Use *use) {
    const Type *scalar = type_lane(use->value->type);
    return (scalar->kind == TYPE_INTEGER || scalar->kind == TYPE_FLOAT) && op_function(use->user);
}

static bool mutate_llvm_formula_operand(Mutation *m) {
    Use *use = pick_use(m, NULL, has_number);
    if (!use)
        return false;
    Place place = place_for_operands(use->user);
    if (use->value->type == type_i1 && chance(m, 60)) {
        ValueList inputs = pick_inputs(m, place, variable(m, place, pick_machine_type(m)));
        use_set(use, formula_test(m, place, pick_formula(m, ONE_OF(m, int, 1, 1, 2)), inputs));
    } else {
        use_set(use, add_formula(m, place, use->value, ONE_OF(m, int, 1, 1, 2)));
    }
    return true;
}

MUTATION(llvm_formula_operand, "send an operand through such an expression", .weight = 16,
         .is_detail = true, FEATURES(LLVM_SCALARS));

static bool is_llvm_value(Mutation *m UNUSED, const Use *use) {
    const Type *type = use->value->type;
    return type != type_index && type->kind != TYPE_MEMREF && type->kind != TYPE_OPAQUE &&
           op_function(use->user);
}

static bool mutate_llvm_freeze(Mutation *m) {
    Use *use = pick_use(m, NULL, is_llvm_value);
    if (use)
        use_set(use, build_value(place_for_operands(use->user), OP_LLVM_FREEZE, VALUES(use->value),
                                 use->value->type));
    return use;
}

MUTATION(llvm_freeze, "freeze an operand", .weight = 4, .is_detail = true, FEATURES(LLVM_SCALARS));

// There the value shows on some runs only, so the program stays defined on the others.
static bool is_one_of_several(Mutation *m, const Use *use) {
    const Edge *edge = use_edge(use);
    bool is_chosen = op_form(use->user) == FORM_SELECT && use->index > 0;
    return is_llvm_value(m, use) && (is_chosen || (edge && edge->target->predecessors.count > 1) ||
                                     (use->user->kind == OP_LLVM_SHUFFLEVECTOR && use->index == 1));
}

static bool mutate_llvm_undef(Mutation *m) {
    Use *use = pick_use(m, NULL, chance(m, 80) ? is_one_of_several : is_llvm_value);
    if (use)
        use_set(use, unknown_value(m, place_for_operands(use->user), use->value->type));
    return use;
}

MUTATION(llvm_undef, "make an operand undef or poison, mostly in a select or a phi", .weight = 5,
         .is_detail = true, FEATURES(LLVM_IR));

static bool has_computed_integer(Mutation *m UNUSED, const Use *use) {
    const Value *value = use->value;
    return value->type->kind == TYPE_INTEGER && op_function(use->user) &&
           !(value->op && op_form(value->op) == FORM_CONSTANT);
}

// A test that small numbers mostly pass.
static Value *add_likely_test(Mutation *m, Place place, Value *value) {
    IntPredicate predicate = ONE_OF(m, IntPredicate, INT_NE, INT_SGE, INT_SGT, INT_SLT, INT_ULT);
    int64_t bound = predicate == INT_SLT || predicate == INT_ULT ? ONE_OF(m, int64_t, 4, 8, 16, 127)
                                                                 : between(m, -1, 0);
    return build_compare(place, predicate, value, build_constant(place, value->type, bound));
}

static bool mutate_llvm_assume(Mutation *m) {
    const Use *use = pick_use(m, NULL, has_computed_integer);
    if (!use)
        return false;
    Op *anchor = chance(m, 70) ? use->user : use->user->block->last;
    Place place = place_for_operands(anchor);
    Value *holds = use->value;
    if (holds->type != type_i1)
        holds = chance(m, 60)
                    ? add_likely_test(m, place, holds)
                    : formula_test(m, place, pick_formula(m, 1), pick_inputs(m, place, holds));
    build_op(place, OP_LLVM_ASSUME, VALUES(holds), NO_TYPES);
    return true;
}

MUTATION(llvm_assume, "assume something about a value", .weight = 4, FEATURES(LLVM_SCALARS));
