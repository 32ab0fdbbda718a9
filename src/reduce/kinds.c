// The step that turns an op into a plainer relative. That shows which op matters, and lets other
// steps through: a plain load may stand anywhere, and a plain function may return several values.
#include "reduce/steps.h"

static void become(Op *op, OpKind kind) {
    op->kind = kind;
    op->name = op_table[kind].name;
    op->attributes.count = 0;
}

static void replace_operands(const Edit *edit, Op *op, size_t first, size_t end, const Type *type,
                             size_t count) {
    while (end > first)
        op_erase_operand(op, --end);
    while (count--)
        op_insert_operand(op, first, edit_hole(edit, type));
}

// Each of these fits the op to its new kind, before it takes that on.

static void adapt_terminators(const Edit *edit, Op *op);

static void adapt_affine_loop(const Edit *edit, Op *op) {
    replace_operands(edit, op, 0, op->operands.count - op->results.count, type_index, 3);
    become(op_entry(op, 0)->last, OP_YIELD);
    op->immediate = 0;
}

static void adapt_affine_access(const Edit *edit, Op *op) {
    size_t first = op_is(op, WRITES) + 1, rank = op_operand(op, first - 1)->type->rank;
    if (op->operands.count - first != rank)
        replace_operands(edit, op, first, op->operands.count, type_index, rank);
}

// A switch keeps its default and one case, or the default twice over.
static void adapt_switch(const Edit *edit, Op *op) {
    while (op->edges.count > 2)
        edge_erase(vec_last(&op->edges));
    if (op->edges.count == 1)
        op_add_edge(op, op_edge(op, 0)->target, edge_arguments(edit->arena, op_edge(op, 0)));
    if (op_operand(op, 0)->type != type_i1)
        use_set(op->operands.items[0], edit_hole(edit, type_i1));
}

static void adapt_index_switch(const Edit *edit, Op *op) {
    while (op->regions.count > 2)
        op_erase_region(op, op->regions.count - 1);
    if (op->regions.count == 1)
        op_add_region(op);
    use_set(op->operands.items[0], edit_hole(edit, type_i1));
}

static void adapt_select(const Edit *edit UNUSED, Op *op) {
    op_erase_operand(op, 0);
}

static void adapt_to_no_operands(const Edit *edit, Op *op) {
    replace_operands(edit, op, 0, op->operands.count, type_index, 0);
}

static const struct {
    OpKind plainer;
    void (*adapt)(const Edit *, Op *);
} relatives[OP_KIND_COUNT] = {
    [OP_LLVM_FUNC] = {OP_FUNC, adapt_terminators},
    [OP_LLVM_RETURN] = {OP_RETURN, NULL},
    [OP_LLVM_BR] = {OP_BR, NULL},
    [OP_LLVM_COND_BR] = {OP_COND_BR, NULL},
    [OP_LLVM_UNREACHABLE] = {OP_UNREACHABLE, NULL},
    [OP_AFFINE_FOR] = {OP_FOR, adapt_affine_loop},
    [OP_AFFINE_LOAD] = {OP_LOAD, adapt_affine_access},
    [OP_AFFINE_STORE] = {OP_STORE, adapt_affine_access},
    [OP_SWITCH] = {OP_COND_BR, adapt_switch},
    [OP_INDEX_SWITCH] = {OP_IF, adapt_index_switch},
    [OP_SELECT] = {OP_ADDI, adapt_select},
    [OP_CLONE] = {OP_ALLOC, adapt_to_no_operands},
    [OP_REALLOC] = {OP_ALLOC, adapt_to_no_operands},
};

// OP_UNKNOWN when there is none.
static OpKind plainer_kind(OpKind kind) {
    if (op_table[kind].form == FORM_INT_BINARY && kind != OP_ADDI)
        return OP_ADDI;
    if (op_table[kind].form == FORM_FLOAT_BINARY && kind != OP_ADDF)
        return OP_ADDF;
    return relatives[kind].plainer;
}

static bool is_llvm_terminator(const Op *op) {
    return op_is(op, TERMINATOR) && string_starts_with(op->name, "llvm.");
}

static void adapt_terminators(const Edit *edit UNUSED, Op *op) {
    op->is_private = function_is_external(op);
    FOR_EACH_NESTED_OP (inner, op)
        if (is_llvm_terminator(inner) && inner->kind != OP_LLVM_UNREACHABLE)
            become(inner, plainer_kind(inner->kind));
}

unsigned kind_distance(OpKind kind) {
    return plainer_kind(kind) == OP_UNKNOWN ? 0 : 1 + kind_distance(plainer_kind(kind));
}

void simplify_kinds(Edit *edit) {
    OpList ops = edit_ops(edit);
    FOR_EACH (Op *, op, ops) {
        OpKind plainer = plainer_kind(op->kind);
        if (plainer == OP_UNKNOWN || !edit->ops->has[plainer] || is_llvm_terminator(op) ||
            !edit_takes(edit))
            continue;
        if (relatives[op->kind].adapt)
            relatives[op->kind].adapt(edit, op);
        bool is_indirect = op_attribute(op, INDIRECT);
        become(op, plainer);
        if (is_indirect)
            op_set_attribute(op, (Attribute){.name = INDIRECT});
    }
}
