// The step that replaces a type everywhere by a plainer one. With fewer types, casts and indices go
// and more values can stand in for each other.
#include "reduce/steps.h"

typedef struct {
    Edit *edit;
    Map replacements; // from each type seen so far to what it becomes, which may be itself
} Retyping;

static const Type *plainer_type(const Edit *edit, const Type *type) {
    bool is_buffer = type->kind == TYPE_MEMREF;
    if (edit->variant == TO_RANK_ZERO)
        return is_buffer ? type_memref(edit->module, type->element, 0, NULL) : type;
    return type == type_i1 ? type : type_i32;
}

static const Type *retyped(Retyping *retyping, const Type *type) {
    Edit *edit = retyping->edit;
    const Type *replacement = map_get(&retyping->replacements, KEY_OF(type));
    if (replacement)
        return replacement;
    replacement = type;
    if (type->kind == TYPE_MEMREF && !type->layout)
        replacement =
            type_memref(edit->module, retyped(retyping, type->element), type->rank, type->shape);
    const Type *plainer = plainer_type(edit, replacement);
    if (plainer != replacement && edit_takes(edit))
        replacement = plainer;
    map_put(edit->arena, &retyping->replacements, KEY_OF(type), replacement);
    return replacement;
}

static TypeList all_retyped(Retyping *retyping, TypeList types) {
    TypeList replacements = {0};
    FOR_EACH (const Type *, type, types)
        vec_push(retyping->edit->arena, &replacements, retyped(retyping, type));
    return replacements;
}

static void keep_type(Retyping *retyping, const Type *type) {
    map_put(retyping->edit->arena, &retyping->replacements, KEY_OF(type), type);
}

// An unknown op would hardly take another type.
static void keep_types_of_unknown_ops(Retyping *retyping) {
    FOR_EACH_NESTED_OP (op, retyping->edit->module->root) {
        if (op->kind != OP_UNKNOWN)
            continue;
        FOR_EACH (Use *, use, op->operands)
            keep_type(retyping, use->value->type);
        FOR_EACH (Value *, result, op->results)
            keep_type(retyping, result->type);
    }
}

static void retype_definitions(Retyping *retyping, Op *op) {
    if (op->signature) {
        TypeList inputs = all_retyped(retyping, op->signature->inputs);
        op->signature =
            type_function(op->module, inputs, all_retyped(retyping, op->signature->results));
    }
    FOR_EACH (Value *, result, op->results) {
        const Type *old = result->type;
        result->type = retyped(retyping, old);
        if (op->kind == OP_CONSTANT && result->type != old)
            op->immediate = type_wrap(result->type, (uint64_t)op->immediate);
    }
    FOR_EACH (Region *, region, op->regions)
        FOR_EACH (Block *, block, region->blocks)
            FOR_EACH (Value *, argument, block->arguments)
                argument->type = retyped(retyping, argument->type);
}

static void drop_indices(Op *op, const Type *buffer, size_t first_index) {
    if (buffer->kind == TYPE_MEMREF && buffer->rank == 0 && !buffer->layout)
        while (op->operands.count > first_index)
            op_erase_operand(op, op->operands.count - 1);
}

static void adapt(Op *op) {
    OpForm form = op_form(op);
    if (form == FORM_ALLOC) {
        drop_indices(op, op_result(op, 0)->type, 0);
    } else if (form == FORM_LOAD || form == FORM_STORE) {
        size_t buffer_at = form == FORM_STORE;
        drop_indices(op, op_operand(op, buffer_at)->type, buffer_at + 1);
    } else if (form == FORM_SWITCH && op_operand(op, 0)->type == type_i32) {
        FOR_EACH (Edge *, edge, op->edges)
            edge->case_value = type_wrap(type_i32, (uint64_t)edge->case_value);
    } else if (form == FORM_CAST && !op_is(op, VIEWS | ALLOCATES) &&
               op_operand(op, 0)->type == op_result(op, 0)->type) {
        value_replace_uses(op_result(op, 0), op_operand(op, 0));
        edit_remove_op(op);
    }
}

void simplify_types(Edit *edit) {
    Retyping retyping = {.edit = edit};
    keep_types_of_unknown_ops(&retyping);
    OpList ops = edit_ops(edit);
    FOR_EACH (Op *, op, ops)
        retype_definitions(&retyping, op);
    if (edit->first < edit->end)
        FOR_EACH (Op *, op, ops)
            adapt(op);
}
