// Functions and calls: external, private, uncalled and recursive.
#include "mutators/mutation.h"

FEATURE(CALLS, .when_generating = 50, .when_mutating = 100);

static bool is_taken(const Block *table, const char *name) {
    FOR_EACH_OP (op, table) {
        const Attribute *quoted = op->symbol ? NULL : op_attribute(op, "sym_name");
        if (op->symbol ? string_equal(op->symbol, name)
                       : quoted && quoted->value && strstr(quoted->value, name))
            return true;
    }
    return false;
}

const char *fresh_symbol(Mutation *m, const Block *table, const char *stem) {
    for (size_t suffix = 1;; suffix += 1 + rng_below(m->rng, suffix)) {
        const char *name = string_printf(m->scratch, "%s%zu", stem, suffix);
        if (!is_taken(table, name))
            return name;
    }
}

// Callees stand before their callers, which is how `mutate_call_function` avoids cycles.
static Op *add_callee(Mutation *m, Op *caller, const char *stem, const Type *signature) {
    Op *function = op_function(caller);
    Op *callee = build_function(place_before(function), OP_FUNC,
                                fresh_symbol(m, function->block, stem), signature);
    callee->is_private = true;
    return callee;
}

Op *declare_external(Mutation *m, Op *caller, const Type *signature) {
    FOR_EACH_OP (op, op_function(caller)->block)
        if (op->kind == OP_FUNC && op->signature == signature && function_is_external(op))
            return op;
    return add_callee(m, caller, "external", signature);
}

static TypeList pick_types(Mutation *m, int count, const Type *(*pick)(Mutation *)) {
    TypeList types = {0};
    for (; count > 0; count--)
        vec_push(m->scratch, &types, pick(m));
    return types;
}

static void toggle_mustprogress(Op *function) {
    if (op_attribute(function, MUSTPROGRESS))
        op_remove_attribute(function, MUSTPROGRESS);
    else
        op_set_attribute(function, (Attribute){.name = MUSTPROGRESS});
}

Op *add_function(Mutation *m, Place place, const char *name) {
    OpKind kind = may_add(m, OP_FUNC) ? OP_FUNC : OP_LLVM_FUNC;
    bool is_plain = kind == OP_LLVM_FUNC || is_on(m, LLVM_DIALECT);
    TypeList inputs =
        pick_types(m, ONE_OF(m, int, 0, 1, 1, 2, 2, 3), is_plain ? pick_integer_type : pick_type);
    TypeList results = {0};
    for (int count = ONE_OF(m, int, 0, 1, 1, 1, 1, 2 - is_plain); count > 0; count--)
        vec_push(m->scratch, &results,
                 inputs.count && chance(m, 75) ? rng_pick(m->rng, inputs) : pick_integer_type(m));
    Op *function = build_function(place, kind, name, type_function(m->program, inputs, results));
    add_exit(m, function_add_body(function));
    if (chance(m, 35) && !avoids(m, SHAPE_MUSTPROGRESS))
        toggle_mustprogress(function);
    return function;
}

Op *add_call(Mutation *m, Op *anchor, const Op *callee) {
    Op *call = build_call(place_before(anchor), callee, holes(m, callee->signature->inputs));
    if (callee->kind == OP_LLVM_FUNC) {
        op_change_kind(call, OP_LLVM_CALL);
        if (op_attribute(callee, "CConv"))
            op_set_attribute(call, *op_attribute(callee, "CConv"));
    }
    want_results_used(m, call);
    return call;
}

static bool mutate_call_external(Mutation *m) {
    Op *anchor = pick_op(m, is_call_anchor);
    if (!anchor)
        return false;
    TypeList inputs = pick_types(m, ONE_OF(m, int, 0, 1, 1, 2), pick_type);
    TypeList results = pick_types(m, ONE_OF(m, int, 0, 0, 1, 1, 2), pick_scalar_type);
    add_call(m, anchor, declare_external(m, anchor, type_function(m->program, inputs, results)));
    return true;
}

MUTATION(call_external, "call a function that has no body", .weight = 4, FEATURES(CALLS),
         .needs = OP_CALL, .aims = AIM(EXTERNAL_FUNCTION));

// In LLVM IR also a function of a seed, unless it is variadic or may be an intrinsic.
static bool may_call(const Mutation *m, const Op *op) {
    return op->kind == OP_FUNC || (m->vocabulary->for_llvm_ir && op->kind == OP_LLVM_FUNC &&
                                   !op->immediate && !function_is_external(op));
}

static bool mutate_call_function(Mutation *m) {
    Op *anchor = pick_op(m, is_call_anchor);
    if (!anchor)
        return false;
    Op *caller = op_function(anchor);
    OpList callees = {0};
    for (Op *op = caller->prev; op; op = op->prev)
        if (may_call(m, op))
            vec_push(m->scratch, &callees, op);
    Op *callee = callees.count && chance(m, 60) ? rng_pick(m->rng, callees) : NULL;
    if (!callee) {
        callee = add_function(m, place_before(caller), fresh_symbol(m, caller->block, "f"));
        callee->is_private = chance(m, 80) && !avoids(m, SHAPE_PRIVATE_FUNCTION);
    }
    add_call(m, anchor, callee);
    return true;
}

MUTATION(call_function, "call a function, old or new", .weight = 7, FEATURES(CALLS),
         .needs = OP_CALL);

// The values from outside that the ops in `function` use, but for constants.
static ValueList captured_by(Mutation *m, const Op *function) {
    ValueList captured = {0};
    Map seen = {0};
    FOR_EACH_NESTED_OP (op, function)
        FOR_EACH (Use *, use, op->operands)
            if (!op_is_within(value_block(use->value)->region->op, function) &&
                !value_is_constant(use->value, &(int64_t){0}) &&
                map_add(m->scratch, &seen, KEY_OF(use->value)))
                vec_push(m->scratch, &captured, use->value);
    return captured;
}

// Replaces the uses that are inside the function, or those that are outside.
static void replace_uses(Value *old, Value *replacement, const Op *function, bool inside) {
    FOR_EACH_USE (use, old)
        if (op_is_within(use->user, function) == inside)
            use_set(use, replacement);
}

static bool is_used_outside(const Value *value, const Op *function) {
    FOR_EACH_USE (use, value)
        if (!op_is_within(use->user, function))
            return true;
    return false;
}

static bool mutate_outline(Mutation *m) {
    Op *anchor = pick_op(m, is_call_anchor);
    OpRange range = anchor ? pick_range(m, anchor) : (OpRange){0};
    if (range.first == range.end)
        return false;
    Op *callee = add_callee(m, anchor, "f", type_function(m->program, NO_TYPES, NO_TYPES));
    Block *body = function_add_body(callee);
    range_move(range, place_at_end(body));
    ValueList inputs = captured_by(m, callee), outputs = {0};
    FOR_EACH (Value *, input, inputs)
        replace_uses(input, block_add_argument(body, input->type), callee, true);
    FOR_EACH_OP (op, body)
        FOR_EACH (Value *, result, op->results)
            if (op_form(op) != FORM_CONSTANT && is_used_outside(result, callee))
                vec_push(m->scratch, &outputs, result);
    build_op(place_at_end(body), OP_RETURN, outputs, NO_TYPES);
    callee->signature =
        type_function(m->program, types_of(m->scratch, inputs), types_of(m->scratch, outputs));
    Op *call = build_call(place_before(range.end), callee, inputs);
    for (size_t i = 0; i < outputs.count; i++)
        replace_uses(outputs.items[i], op_result(call, i), callee, false);
    return true;
}

MUTATION(outline, "move ops to a private function", .weight = 4, FEATURES(CALLS), .needs = OP_CALL,
         .aims = AIM(PRIVATE_FUNCTION));

// Calls itself with a parameter less by one, as long as that is small.
static bool mutate_recurse(Mutation *m) {
    Op *anchor = pick_op(m, is_call_anchor);
    const Op *function = anchor ? op_function(anchor) : NULL;
    if (!function || !may_call(m, function) || !function->signature->inputs.count)
        return false;
    Value *depth = rng_pick(m->rng, op_entry(function, 0)->arguments);
    bool uses_blocks = is_cfg_anchor(m, anchor) && is_on(m, BRANCHES) &&
                       !avoids(m, SHAPE_BRANCHES) && (!may_add(m, OP_IF) || chance(m, 50));
    if (!type_is_int_or_index(depth->type) || depth->type->width < 8 || !may_add(m, OP_ADDI) ||
        !may_add(m, OP_CMPI) || (!uses_blocks && !may_add(m, OP_IF)))
        return false;
    Place place = place_before(anchor);
    Value *less =
        build_value(place, OP_ADDI, VALUES(depth, number(m, depth->type, -1)), depth->type);
    Value *goes_on = build_compare(place, INT_ULT, less, number(m, depth->type, 3));
    Op *call = add_call(m, anchor, function);
    use_set(call->operands.items[depth->index], less);
    if (uses_blocks)
        branch_around(m, (OpRange){call, anchor}, goes_on);
    else
        wrap_in_if(m, (OpRange){call, anchor}, goes_on);
    return true;
}

MUTATION(recurse, "let a function call itself a few times", .weight = 2, FEATURES(CALLS),
         .needs = OP_CALL, .aims = AIM(RECURSION));

static bool mutate_add_function(Mutation *m) {
    Block *table = module_body(m->program);
    Op *function = add_function(m, place_at_start(table), fresh_symbol(m, table, "f"));
    function->is_private = function->kind == OP_FUNC && chance(m, 70);
    return true;
}

MUTATION(add_function, "add a function that nothing calls", .weight = 1,
         .aims = AIM(UNCALLED_FUNCTION));

bool has_body(Mutation *m UNUSED, const Op *op) {
    return op_form(op) == FORM_FUNCTION && !function_is_external(op);
}

static bool mutate_function_flags(Mutation *m) {
    Op *function = pick_op(m, has_body);
    if (!function)
        return false;
    // The last function stays public, so that something can be run.
    if (function->next && function->kind == OP_FUNC && !op_attribute(function, "sym_visibility") &&
        chance(m, 40))
        function->is_private = !function->is_private;
    else if (!avoids(m, SHAPE_MUSTPROGRESS))
        toggle_mustprogress(function);
    return true;
}

MUTATION(function_flags, "switch mustprogress or privacy on or off", .weight = 3,
         .is_detail = true);
