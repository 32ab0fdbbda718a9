// The properties that a known op's fields stand for, as MLIR 19 and later spell them.
#include "text/properties.h"

static int64_t dynamic_count(IntegerList list) {
    int64_t count = 0;
    FOR_EACH (int64_t, number, list)
        count += number == DYNAMIC_SIZE;
    return count;
}

static int64_t map_input_count(Arena *arena, const Op *op, const char *name) {
    MapParts map = property_map(arena, op, name);
    return (int64_t)(map.dimensions.count + map.symbols.count);
}

IntegerList operand_segments(Arena *arena, const Op *op) {
    IntegerList sizes = {0};
    int64_t rest = (int64_t)op->operands.count;
    switch (op_form(op)) {
    case FORM_BRANCH:
    case FORM_SWITCH:
        vec_push(arena, &sizes, 1);
        vec_push(arena, &sizes, op->edges.count ? (int64_t)op_edge(op, 0)->operand_count : 0);
        break;
    case FORM_ALLOC:
        vec_push(arena, &sizes,
                 op->results.count ? (int64_t)type_dynamic_size_count(op_result(op, 0)->type) : 0);
        break;
    case FORM_DEALLOC_IF:
        for (int i = 0; i < 2; i++)
            vec_push(arena, &sizes, (rest - (int64_t)op->results.count) / 2);
        break;
    case FORM_SUBVIEW:
    case FORM_REINTERPRET_CAST:
        vec_push(arena, &sizes, 1);
        for (size_t i = 0; i < VIEW_LIST_COUNT; i++)
            vec_push(arena, &sizes, dynamic_count(view_list(arena, op, i)));
        return sizes;
    case FORM_AFFINE_FOR:
        vec_push(arena, &sizes, map_input_count(arena, op, "lowerBoundMap"));
        vec_push(arena, &sizes, map_input_count(arena, op, "upperBoundMap"));
        break;
    default: return sizes;
    }
    FOR_EACH (int64_t, size, sizes)
        rest -= size;
    vec_push(arena, &sizes, rest);
    return sizes;
}

static void add(Arena *arena, AttributeList *list, const char *name, const char *value) {
    vec_push(arena, list, (Attribute){name, value, true});
}

static const char *constant_text(Arena *arena, const Type *type, int64_t immediate) {
    Text text = {.arena = arena};
    constant_encode(&text, type, immediate);
    return text.chars;
}

static const char *llvm_signature_text(Arena *arena, const Type *signature) {
    StringList inputs = {0};
    FOR_EACH (const Type *, input, signature->inputs)
        vec_push(arena, &inputs, input->text);
    return string_printf(arena, "!llvm.func<%s (%s)>",
                         signature->results.count ? signature->results.items[0]->text : "void",
                         string_join(arena, inputs, ", "));
}

static void add_function(Arena *arena, AttributeList *list, const Op *op) {
    if (op->signature)
        add(arena, list, "function_type",
            op->kind == OP_FUNC ? op->signature->text : llvm_signature_text(arena, op->signature));
    if (op->symbol)
        add(arena, list, "sym_name", literal_of_symbol(arena, op->symbol));
    if (op->kind == OP_LLVM_FUNC && !llvm_function_has_clauses(op))
        add(arena, list, "unnamed_addr", "0 : i64");
    if (op->is_private)
        add(arena, list, "sym_visibility", "\"private\"");
}

static void add_switch(Arena *arena, AttributeList *list, const Op *op) {
    IntegerList sizes = {0};
    Text values = {.arena = arena};
    for (size_t i = 1; i < op->edges.count; i++) {
        vec_push(arena, &sizes, (int64_t)op_edge(op, i)->operand_count);
        text_add(&values, i > 1 ? ", " : "");
        text_add_int(&values, op_edge(op, i)->case_value);
    }
    add(arena, list, "case_operand_segments", integers_encode(arena, type_i32, sizes));
    if (sizes.count && op->operands.count)
        add(arena, list, "case_values",
            string_printf(arena, "dense<[%s]> : vector<%zux%s>", values.chars, sizes.count,
                          op_operand(op, 0)->type->text));
}

static void add_index_switch(Arena *arena, AttributeList *list, const Op *op) {
    IntegerList cases = {0};
    for (size_t i = 1; i < op->regions.count; i++)
        vec_push(arena, &cases, op_region(op, i)->case_value);
    add(arena, list, "cases", integers_encode(arena, type_i64, cases));
}

AttributeList generic_attributes(Arena *arena, const Op *op) {
    AttributeList list = {0};
    switch (op_form(op)) {
    case FORM_FUNCTION: add_function(arena, &list, op); break;
    case FORM_CALL:
        add(arena, &list, "callee", string_printf(arena, "@%s", op->symbol ? op->symbol : ""));
        break;
    case FORM_SWITCH: add_switch(arena, &list, op); break;
    case FORM_INDEX_SWITCH: add_index_switch(arena, &list, op); break;
    case FORM_CONSTANT:
        if (op->results.count)
            add(arena, &list, "value", constant_text(arena, op_result(op, 0)->type, op->immediate));
        break;
    case FORM_INT_COMPARE:
    case FORM_FLOAT_COMPARE:
        add(arena, &list, "predicate", constant_text(arena, type_i64, op->immediate));
        break;
    case FORM_AFFINE_FOR:
        add(arena, &list, "step", constant_text(arena, type_index, op->immediate));
        break;
    default: break;
    }
    IntegerList segments = operand_segments(arena, op);
    if (segments.count)
        add(arena, &list, "operandSegmentSizes", integers_encode(arena, type_i32, segments));
    FOR_EACH (Attribute, attribute, op->attributes)
        if (!op->is_private || !string_equal(attribute.name, "sym_visibility"))
            vec_push(arena, &list, attribute);
    return list;
}
