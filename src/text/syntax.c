// Which custom syntax each form has, and the pieces that several of them share.
#include "text/syntax.h"

static const Syntax *const syntaxes[FORM_COUNT] = {
    [FORM_MODULE] = &module_syntax,
    [FORM_FUNCTION] = &function_syntax,
    [FORM_CALL] = &call_syntax,
    [FORM_RETURN] = &yield_syntax,
    [FORM_JUMP] = &jump_syntax,
    [FORM_BRANCH] = &branch_syntax,
    [FORM_SWITCH] = &switch_syntax,
    [FORM_ASSERT] = &assert_syntax,
    [FORM_UNREACHABLE] = &bare_syntax,
    [FORM_IF] = &if_syntax,
    [FORM_FOR] = &for_syntax,
    [FORM_WHILE] = &while_syntax,
    [FORM_INDEX_SWITCH] = &index_switch_syntax,
    [FORM_SCOPE] = &scope_syntax,
    [FORM_YIELD] = &yield_syntax,
    [FORM_CONDITION] = &condition_syntax,
    [FORM_CONSTANT] = &constant_syntax,
    [FORM_POISON] = &poison_syntax,
    [FORM_INT_BINARY] = &arithmetic_syntax,
    [FORM_FLOAT_BINARY] = &arithmetic_syntax,
    [FORM_FLOAT_UNARY] = &arithmetic_syntax,
    [FORM_INT_COMPARE] = &compare_syntax,
    [FORM_FLOAT_COMPARE] = &compare_syntax,
    [FORM_SELECT] = &select_syntax,
    [FORM_CAST] = &cast_syntax,
    [FORM_ALLOC] = &alloc_syntax,
    [FORM_LOAD] = &access_syntax,
    [FORM_STORE] = &access_syntax,
    [FORM_COPY] = &copy_syntax,
    [FORM_DIM] = &dim_syntax,
    [FORM_DEALLOC] = &dealloc_syntax,
    [FORM_DEALLOC_IF] = &dealloc_if_syntax,
    [FORM_REALLOC] = &realloc_syntax,
    [FORM_SUBVIEW] = &view_syntax,
    [FORM_REINTERPRET_CAST] = &view_syntax,
    [FORM_METADATA] = &metadata_syntax,
    [FORM_AFFINE_FOR] = &affine_for_syntax,
    [FORM_AFFINE_LOAD] = &affine_access_syntax,
    [FORM_AFFINE_STORE] = &affine_access_syntax,
    [FORM_AFFINE_APPLY] = &affine_apply_syntax,
    [FORM_OMP_REGION] = &omp_region_syntax,
    [FORM_OMP_WRAPPER] = &omp_region_syntax,
    [FORM_OMP_LOOP] = &omp_loop_syntax,
};

const Syntax *syntax_of(OpKind kind) {
    return kind == OP_OMP_YIELD ? &omp_yield_syntax : syntaxes[op_table[kind].form];
}

// Types

const Type *read_attributes_and_type(Reader *reader, Op *op) {
    read_dictionary(reader, op, false);
    scan_expect(reader, ":");
    return read_type(reader);
}

const Type *read_conversion(Reader *reader, Op *op, Name source) {
    add_named_operand(reader, op, source, read_attributes_and_type(reader, op));
    scan_expect(reader, "to");
    return read_type(reader);
}

void read_arrow_results(Reader *reader, Op *op) {
    if (scan_if(reader, "->"))
        add_result_types(op, read_result_types(reader));
}

void emit_arrow_results(Writer *writer, const Op *op) {
    if (op->results.count)
        emit(writer, " -> ($R)", op);
}

// Loads and stores

Access read_access_start(Reader *reader, const Op *op) {
    Access access = {0};
    if (op_is(op, WRITES)) {
        access.stored = read_name(reader);
        scan_expect(reader, ",");
    }
    access.buffer = read_name(reader);
    return access;
}

void read_access_end(Reader *reader, Op *op, Access access) {
    const Type *type = read_attributes_and_type(reader, op);
    if (type->kind != TYPE_MEMREF)
        reader_refuse(reader, access.buffer.token.start, "%s needs a ranked memref, not %s",
                      op->name, type->text);
    if (op_is(op, WRITES))
        add_named_operand(reader, op, access.stored, type->element);
    else
        op_add_result(op, type->element);
    add_named_operand(reader, op, access.buffer, type);
}

// Loops

static void read_assigned_name(Reader *reader, Carried *carried) {
    Parameter parameter = {.name.token = scan_identifier(reader, '%'), .type = type_index};
    vec_push(reader->arena, &carried->parameters, parameter);
    scan_expect(reader, "=");
}

Carried read_induction(Reader *reader) {
    Carried carried = {0};
    read_assigned_name(reader, &carried);
    return carried;
}

void read_assignments(Reader *reader, Carried *carried) {
    for (bool more = scan_list(reader, "(", ")"); more; more = scan_more(reader, ")")) {
        read_assigned_name(reader, carried);
        vec_push(reader->arena, &carried->initial, read_name(reader));
    }
}

void add_carried_operands(Reader *reader, Op *op, Carried *carried, TypeList types) {
    add_operand_values(op, resolve_names(reader, carried->initial, types));
    size_t first = carried->parameters.count - types.count;
    for (size_t i = 0; i < types.count; i++)
        carried->parameters.items[first + i].type = types.items[i];
}

TypeList read_iter_args(Reader *reader, Op *op, Carried *carried) {
    if (!scan_if(reader, "iter_args"))
        return NO_TYPES;
    read_assignments(reader, carried);
    scan_expect(reader, "->");
    TypeList types = read_result_types(reader);
    add_result_types(op, types);
    return types;
}

void emit_assignments(Writer *writer, const Op *op, size_t count) {
    ValueList arguments = op_entry(op, 0)->arguments;
    for (size_t i = 0; i < count; i++)
        emit(writer, "$s$v = $v", i ? ", " : "(", arguments.items[arguments.count - count + i],
             op_operand(op, op->operands.count - count + i));
    emit(writer, ")");
}

void emit_iter_args(Writer *writer, const Op *op) {
    if (!op->results.count)
        return;
    emit(writer, " iter_args");
    emit_assignments(writer, op, op->results.count);
    emit_arrow_results(writer, op);
}

bool has_plain_regions(Arena *arena, const Op *op) {
    (void)arena;
    FOR_EACH (Region *, region, op->regions) {
        const Block *entry = region_entry(region);
        if (!entry)
            continue;
        FOR_EACH (Value *, argument, entry->arguments)
            if (argument->location)
                return false;
        bool ends_plainly =
            entry->last && entry->last->kind == op_kind_exit(op->kind, region->index);
        if (!op_is(op, HOLDS_CFG) && !ends_plainly)
            return false;
    }
    return true;
}
