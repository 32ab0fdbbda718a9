// Turns an op that was read in generic syntax into a known one, by moving what its properties say
// into its fields. MLIR 15 and 16 have the properties among the attributes, some by other names.
#include "text/properties.h"

typedef struct {
    Reader *reader;
    const GenericOp *generic;
    Op *op;
    IntegerList segments;    // operandSegmentSizes
    IntegerList edge_sizes;  // how many of the last operands each successor takes; empty for none
    IntegerList case_values; // for the successors after the first
} Lifting;

static _Noreturn void refuse(const Lifting *lifting, const char *name) {
    reader_refuse(lifting->reader, lifting->generic->start, "%s needs a valid '%s'",
                  lifting->op->name, name);
}

static const char *take_if_present(Lifting *lifting, const char *name) {
    const char *value = property_value(lifting->op, name);
    if (value)
        op_remove_attribute(lifting->op, name);
    return alias_resolve(lifting->reader, value);
}

static const char *take(Lifting *lifting, const char *name) {
    const char *value = take_if_present(lifting, name);
    if (!value)
        refuse(lifting, name);
    return value;
}

static IntegerList take_integers(Lifting *lifting, const char *name, unsigned width, size_t count) {
    IntegerList numbers;
    if (!integers_decode(lifting->reader->arena, take(lifting, name), width, count, &numbers) ||
        numbers.count != count)
        refuse(lifting, name);
    return numbers;
}

static void check_sizes(Lifting *lifting, const char *name, IntegerList sizes, int64_t total) {
    FOR_EACH (int64_t, size, sizes) {
        if (size < 0)
            refuse(lifting, name);
        total -= size;
    }
    if (total)
        refuse(lifting, name);
}

static const char *segments_name(const Op *op) {
    return op_attribute(op, "operand_segment_sizes") ? "operand_segment_sizes"
                                                     : "operandSegmentSizes";
}

static const int64_t *take_segments(Lifting *lifting, size_t count) {
    const char *name = segments_name(lifting->op);
    lifting->segments = take_integers(lifting, name, 32, count);
    check_sizes(lifting, name, lifting->segments, (int64_t)lifting->generic->operands.count);
    return lifting->segments.items;
}

static void need_successors(Lifting *lifting, bool has_them) {
    if (!has_them)
        reader_refuse(lifting->reader, lifting->generic->start,
                      "%s has the wrong number of successors", lifting->op->name);
}

// Functions

static const char *take_symbol(Lifting *lifting, const char *name) {
    const char *literal = take(lifting, name);
    if (*literal != '"')
        refuse(lifting, name);
    return module_intern(lifting->op->module, symbol_of_literal(lifting->reader->arena, literal));
}

// Within an LLVM type, others go without their `!llvm.`.
static const Type *read_llvm_type(Reader *reader, const char *text) {
    StringList names = STRINGS("ptr", "struct", "array", "vec", "func", "target", "token", "label",
                               "metadata", "ppc_fp128", "x86_mmx", "x86_amx");
    if (string_is_among(string_slice(reader->arena, text, strcspn(text, "<")), names))
        text = string_printf(reader->arena, "!llvm.%s", text);
    return read_type_in(reader, text);
}

// `!llvm.func<result (inputs)>`. NULL when it is variadic.
static const Type *read_llvm_signature(Reader *reader, const char *text) {
    if (!string_starts_with(text, "!llvm.func<"))
        return NULL;
    const char *start = text + strlen("!llvm.func<"), *end = find_outside_brackets(start, " (");
    const char *open = end + strspn(end, " ");
    if (*open != '(')
        return NULL;
    TypeList inputs = {0}, results = {0};
    StringList items = bracketed_items(reader->arena, open);
    FOR_EACH (const char *, input, items) {
        if (string_starts_with(input, "..."))
            return NULL;
        vec_push(reader->arena, &inputs, read_llvm_type(reader, input));
    }
    const char *result = string_slice(reader->arena, start, (size_t)(end - start));
    if (!string_equal(result, "void") && !string_equal(result, "!llvm.void"))
        vec_push(reader->arena, &results, read_llvm_type(reader, result));
    return type_function(reader->module, inputs, results);
}

static bool lift_function(Lifting *lifting) {
    Op *op = lifting->op;
    op->symbol = take_symbol(lifting, "sym_name");
    const char *type = take(lifting, "function_type");
    if (op->kind == OP_FUNC && *type != '(')
        refuse(lifting, "function_type");
    op->signature = op->kind == OP_FUNC ? read_type_in(lifting->reader, type)
                                        : read_llvm_signature(lifting->reader, type);
    // Keeps it in generic syntax, since the custom one would give it an unnamed_addr.
    if (op->kind == OP_LLVM_FUNC && !llvm_function_has_clauses(op))
        property_set(op, "CConv", "#llvm.cconv<ccc>");
    return op->signature;
}

static bool lift_call(Lifting *lifting) {
    const char *callee = take(lifting, "callee");
    if (*callee != '@' || *find_outside_brackets(callee, ":"))
        refuse(lifting, "callee");
    lifting->op->symbol = module_intern(lifting->op->module, callee + 1);
    return true;
}

// Branches

static bool lift_jump(Lifting *lifting) {
    need_successors(lifting, lifting->generic->successors.count == 1);
    vec_push(lifting->reader->arena, &lifting->edge_sizes,
             (int64_t)lifting->generic->operands.count);
    return true;
}

static bool lift_branch(Lifting *lifting) {
    need_successors(lifting, lifting->generic->successors.count == 2);
    const int64_t *segments = take_segments(lifting, 3);
    vec_push(lifting->reader->arena, &lifting->edge_sizes, segments[1]);
    vec_push(lifting->reader->arena, &lifting->edge_sizes, segments[2]);
    return true;
}

static bool lift_switch(Lifting *lifting) {
    need_successors(lifting, lifting->generic->successors.count > 0);
    size_t case_count = lifting->generic->successors.count - 1;
    const int64_t *segments = take_segments(lifting, 3);
    if (segments[0] != 1)
        refuse(lifting, "operandSegmentSizes");
    lifting->edge_sizes = take_integers(lifting, "case_operand_segments", 32, case_count);
    check_sizes(lifting, "case_operand_segments", lifting->edge_sizes, segments[2]);
    vec_insert(lifting->reader->arena, &lifting->edge_sizes, 0, segments[1]);

    const Type *flag = lifting->generic->operands.items[0]->type;
    if (flag->kind != TYPE_INTEGER)
        return false;
    if (!case_count)
        return true;
    const char *values = take(lifting, "case_values"), *type = attribute_type_text(values);
    Arena *arena = lifting->reader->arena;
    return type &&
           string_equal(type, string_printf(arena, "vector<%zux%s>", case_count, flag->text)) &&
           integers_decode(arena, values, flag->width, case_count, &lifting->case_values) &&
           lifting->case_values.count == case_count;
}

static bool lift_index_switch(Lifting *lifting) {
    Op *op = lifting->op;
    if (!op->regions.count)
        reader_refuse(lifting->reader, lifting->generic->start, "%s needs a region", op->name);
    IntegerList cases = take_integers(lifting, "cases", 64, op->regions.count - 1);
    for (size_t i = 0; i < cases.count; i++)
        op_region(op, i + 1)->case_value = cases.items[i];
    return true;
}

static bool lift_assert(Lifting *lifting) {
    property_set(lifting->op, "msg", take(lifting, "msg"));
    return true;
}

// Arithmetic

static bool lift_constant(Lifting *lifting) {
    Op *op = lifting->op;
    const char *value = take(lifting, "value");
    if (op->results.count != 1)
        return true;
    const Type *type = op_result(op, 0)->type;
    if (!type_is_scalar(type) || *value == '#')
        return false;
    if (!constant_decode(value, type, &op->immediate))
        reader_refuse(lifting->reader, lifting->generic->start, "%s is not a constant of type %s",
                      value, type->text);
    return true;
}

static bool lift_compare(Lifting *lifting) {
    Op *op = lifting->op;
    int64_t count = op->kind == OP_CMPI ? INT_PREDICATE_COUNT : FLOAT_PREDICATE_COUNT;
    if (!constant_decode(take(lifting, "predicate"), type_i64, &op->immediate) ||
        op->immediate < 0 || op->immediate >= count)
        refuse(lifting, "predicate");
    return true;
}

// Buffers

static bool lift_alloc(Lifting *lifting) {
    take_segments(lifting, 2);
    return true;
}

static bool lift_dealloc_if(Lifting *lifting) {
    take_segments(lifting, 3);
    return true;
}

static bool lift_view(Lifting *lifting) {
    Arena *arena = lifting->reader->arena;
    take_segments(lifting, 1 + VIEW_LIST_COUNT);
    for (size_t i = 0; i < VIEW_LIST_COUNT; i++) {
        const char *name = view_list_names[i], *value = take(lifting, name);
        IntegerList list;
        if (!integers_decode(arena, value, 64, 0, &list))
            refuse(lifting, name);
        bool is_mlir_15_sizes = *value == '[' && string_equal(name, "static_sizes");
        for (size_t j = 0; is_mlir_15_sizes && j < list.count; j++)
            if (list.items[j] == -1)
                list.items[j] = DYNAMIC_SIZE;
        property_set(lifting->op, name, integers_encode(arena, type_i64, list));
    }
    return true;
}

// Affine and OpenMP

static void keep_map(Lifting *lifting, const char *name, const char *old_name) {
    const char *value = take(lifting, op_attribute(lifting->op, old_name) ? old_name : name);
    MapParts parts;
    if (!map_parts_decode(lifting->reader->arena, value, &parts))
        refuse(lifting, name);
    property_set(lifting->op, name, value);
}

static bool lift_affine_for(Lifting *lifting) {
    Op *op = lifting->op;
    if (op_attribute(op, segments_name(op)))
        take_segments(lifting, 3);
    keep_map(lifting, "lowerBoundMap", "lower_bound");
    keep_map(lifting, "upperBoundMap", "upper_bound");
    if (!constant_decode(take(lifting, "step"), type_index, &op->immediate))
        refuse(lifting, "step");
    return true;
}

static bool lift_affine_map(Lifting *lifting) {
    keep_map(lifting, "map", "map");
    return true;
}

bool omp_op_has_clauses(const Op *op, size_t operand_count) {
    // MLIR 15 and 16 have clauses among the attributes, so any that lacks a dialect may be one.
    FOR_EACH (Attribute, attribute, op->attributes)
        if (attribute.is_property || !strchr(attribute.name, '.'))
            return true;
    const Block *body = op->regions.count ? op_entry(op, 0) : NULL;
    // In MLIR 19 a wrapper has a terminator too.
    if (op_form(op) == FORM_OMP_WRAPPER && body && body->first != body->last)
        return true;
    if (body && body->arguments.count != (op_form(op) == FORM_OMP_LOOP ? 1 : 0))
        return true;
    return operand_count != (op_form(op) == FORM_OMP_LOOP ? 3 : 0);
}

static bool lift_omp(Lifting *lifting) {
    take_if_present(lifting, segments_name(lifting->op));
    return !omp_op_has_clauses(lifting->op, lifting->generic->operands.count);
}

// Each returns false when the fields cannot say what the op is.
static bool (*const lifters[FORM_COUNT])(Lifting *) = {
    [FORM_FUNCTION] = lift_function,
    [FORM_CALL] = lift_call,
    [FORM_JUMP] = lift_jump,
    [FORM_BRANCH] = lift_branch,
    [FORM_SWITCH] = lift_switch,
    [FORM_INDEX_SWITCH] = lift_index_switch,
    [FORM_ASSERT] = lift_assert,
    [FORM_CONSTANT] = lift_constant,
    [FORM_INT_COMPARE] = lift_compare,
    [FORM_FLOAT_COMPARE] = lift_compare,
    [FORM_ALLOC] = lift_alloc,
    [FORM_DEALLOC_IF] = lift_dealloc_if,
    [FORM_SUBVIEW] = lift_view,
    [FORM_REINTERPRET_CAST] = lift_view,
    [FORM_AFFINE_FOR] = lift_affine_for,
    [FORM_AFFINE_LOAD] = lift_affine_map,
    [FORM_AFFINE_STORE] = lift_affine_map,
    [FORM_AFFINE_APPLY] = lift_affine_map,
    [FORM_OMP_REGION] = lift_omp,
    [FORM_OMP_WRAPPER] = lift_omp,
    [FORM_OMP_LOOP] = lift_omp,
};

// Works on a copy of the attributes, so that an op which stays unknown is as it was.
static bool lift(Lifting *lifting, OpKind kind) {
    Op *op = lifting->op, unknown = *op;
    op->kind = kind;
    op->name = op_table[kind].name;
    op->attributes.items = NULL;
    op->attributes.count = op->attributes.capacity = 0;
    FOR_EACH (Attribute, attribute, unknown.attributes)
        vec_push(lifting->reader->arena, &op->attributes, attribute);
    bool (*lifter)(Lifting *) = lifters[op_form(op)];
    if (!op_attribute(op, WHOLE_PROPERTIES) && (!lifter || lifter(lifting)) &&
        properties_normalize(lifting->reader, op))
        return true;
    *op = unknown;
    return false;
}

static void attach_operands(const Lifting *lifting) {
    ValueList operands = lifting->generic->operands;
    BlockList successors = lifting->generic->successors;
    size_t next = operands.count;
    FOR_EACH (int64_t, size, lifting->edge_sizes)
        next -= (size_t)size;
    add_operand_values(lifting->op, (ValueList){operands.items, next, 0});
    for (size_t i = 0; i < successors.count; i++) {
        size_t size = lifting->edge_sizes.count ? (size_t)lifting->edge_sizes.items[i] : 0;
        Edge *edge = op_add_edge(lifting->op, successors.items[i],
                                 (ValueList){operands.items + next, size, 0});
        if (i && lifting->case_values.count)
            edge->case_value = lifting->case_values.items[i - 1];
        next += size;
    }
}

void generic_op_finish(Reader *reader, const GenericOp *generic, OpKind kind) {
    Lifting untouched = {.reader = reader, .generic = generic, .op = generic->op};
    Lifting lifting = untouched;
    if (kind == OP_UNKNOWN || !lift(&lifting, kind))
        lifting = untouched;
    attach_operands(&lifting);
    // The sizes are not kept, so they must be those that the op would be written with.
    if (lifting.segments.count &&
        memcmp(lifting.segments.items, operand_segments(reader->arena, generic->op).items,
               lifting.segments.count * sizeof(int64_t)) != 0)
        refuse(&lifting, "operandSegmentSizes");
}
