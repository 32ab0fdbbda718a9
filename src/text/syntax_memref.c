// The custom syntax of the memref and bufferization dialects.
#include "text/syntax.h"

// memref.alloc(%size)[%symbol] : memref<?xi32, #layout>

static void read_alloc(Reader *reader, Op *op) {
    const char *start = reader->at;
    NameList sizes = read_names_between(reader, "(", ")");
    add_named_operands(reader, op, sizes, type_index);
    if (*reader->at == '[')
        add_named_operands(reader, op, read_names_between(reader, "[", "]"), type_index);
    const Type *type = op_add_result(op, read_attributes_and_type(reader, op))->type;
    if (sizes.count != type_dynamic_size_count(type))
        reader_refuse(reader, start, "%s needs a size for each ? in %s", op->name, type->text);
}

static void write_alloc(Writer *writer, const Op *op) {
    size_t size_count = type_dynamic_size_count(op_result(op, 0)->type);
    emit(writer, op->operands.count > size_count ? "($V)[$V]" : "($V)",
         operand_run(op, 0, size_count), operands_after(op, size_count));
    emit(writer, "$a : $R", op, op);
}

const Syntax alloc_syntax = {read_alloc, write_alloc, NULL};

// memref.load %buffer[%i] : memref<4xi32>
// memref.store %value, %buffer[%i] : memref<4xi32>

static void read_access(Reader *reader, Op *op) {
    Access access = read_access_start(reader, op);
    NameList indices = read_names_between(reader, "[", "]");
    read_access_end(reader, op, access);
    add_named_operands(reader, op, indices, type_index);
}

static void write_access(Writer *writer, const Op *op) {
    size_t buffer = access_buffer_index(op);
    emit(writer, " $V[$V]$a : $t", operand_run(op, 0, buffer + 1), operands_after(op, buffer + 1),
         op, op_operand(op, buffer)->type);
}

const Syntax access_syntax = {read_access, write_access, NULL};

// memref.copy %source, %target : S to T

static void read_copy(Reader *reader, Op *op) {
    Name source = read_name(reader);
    scan_expect(reader, ",");
    Name target = read_name(reader);
    add_named_operand(reader, op, target, read_conversion(reader, op, source));
}

static void write_copy(Writer *writer, const Op *op) {
    emit(writer, " $V$a : $t to $t", op->operands, op, op_operand(op, 0)->type,
         op_operand(op, 1)->type);
}

const Syntax copy_syntax = {read_copy, write_copy, NULL};

// memref.dim %buffer, %index : B

static void read_dim(Reader *reader, Op *op) {
    read_dictionary(reader, op, false);
    Name buffer = read_name(reader);
    scan_expect(reader, ",");
    Name index = read_name(reader);
    scan_expect(reader, ":");
    add_named_operand(reader, op, buffer, read_type(reader));
    add_named_operand(reader, op, index, type_index);
    op_add_result(op, type_index);
}

static void write_dim(Writer *writer, const Op *op) {
    emit(writer, "$a $V : $t", op, op->operands, op_operand(op, 0)->type);
}

const Syntax dim_syntax = {read_dim, write_dim, NULL};

// memref.dealloc %buffer : B

static void read_dealloc(Reader *reader, Op *op) {
    Name buffer = read_name(reader);
    add_named_operand(reader, op, buffer, read_attributes_and_type(reader, op));
}

static void write_dealloc(Writer *writer, const Op *op) {
    emit(writer, " $V$a : $T", op->operands, op, op->operands);
}

const Syntax dealloc_syntax = {read_dealloc, write_dealloc, NULL};

// bufferization.dealloc (%buffer : B) if (%condition) retain (%kept : K)

static size_t read_buffers(Reader *reader, Op *op) {
    scan_expect(reader, "(");
    ValueList buffers = read_typed_values(reader);
    add_operand_values(op, buffers);
    scan_expect(reader, ")");
    return buffers.count;
}

static void read_dealloc_if(Reader *reader, Op *op) {
    if (*reader->at == '(') {
        size_t buffer_count = read_buffers(reader, op);
        const char *start = reader->at;
        scan_expect(reader, "if");
        NameList conditions = read_names_between(reader, "(", ")");
        if (conditions.count != buffer_count)
            reader_refuse(reader, start, "%s needs a condition for each buffer", op->name);
        add_named_operands(reader, op, conditions, type_i1);
    }
    for (size_t kept = scan_if(reader, "retain") ? read_buffers(reader, op) : 0; kept; kept--)
        op_add_result(op, type_i1);
    read_dictionary(reader, op, false);
}

static void write_dealloc_if(Writer *writer, const Op *op) {
    size_t count = (op->operands.count - op->results.count) / 2;
    UseList buffers = operand_run(op, 0, count), kept = operands_after(op, 2 * count);
    if (buffers.count)
        emit(writer, " ($V : $T) if ($V)", buffers, buffers, operand_run(op, count, count));
    if (kept.count)
        emit(writer, " retain ($V : $T)", kept, kept);
    emit(writer, "$a", op);
}

const Syntax dealloc_if_syntax = {read_dealloc_if, write_dealloc_if, NULL};

// memref.realloc %buffer(%size) : B to R

static void read_realloc(Reader *reader, Op *op) {
    Name buffer = read_name(reader);
    NameList size = *reader->at == '(' ? read_names_between(reader, "(", ")") : (NameList){0};
    op_add_result(op, read_conversion(reader, op, buffer));
    add_named_operands(reader, op, size, type_index);
}

static void write_realloc(Writer *writer, const Op *op) {
    emit(writer, op->operands.count > 1 ? " $v($V)" : " $v", op_operand(op, 0),
         operands_after(op, 1));
    emit(writer, "$a : $t to $R", op, op_operand(op, 0)->type, op);
}

const Syntax realloc_syntax = {read_realloc, write_realloc, NULL};

// memref.subview %buffer[%offset] [4] [1] : B to R
// memref.reinterpret_cast %buffer to offset: [0], sizes: [%size], strides: [1] : B to R

static const char *read_mixed_list(Reader *reader, NameList *dynamic) {
    IntegerList list = {0};
    for (bool more = scan_list(reader, "[", "]"); more; more = scan_more(reader, "]")) {
        const char *start = reader->at;
        if (*start == '%')
            vec_push(reader->arena, dynamic, read_name(reader));
        vec_push(reader->arena, &list, *start == '%' ? DYNAMIC_SIZE : scan_integer(reader));
        if (*start != '%' && vec_last(&list) == DYNAMIC_SIZE)
            reader_refuse(reader, start, "this number is out of range");
    }
    return integers_encode(reader->arena, type_i64, list);
}

static void read_view(Reader *reader, Op *op) {
    static const char *const labels[VIEW_LIST_COUNT] = {"offset", "sizes", "strides"};
    Name buffer = read_name(reader);
    NameList dynamic = {0};
    for (size_t i = 0; i < VIEW_LIST_COUNT; i++) {
        if (op->kind == OP_REINTERPRET_CAST) {
            scan_expect(reader, i ? "," : "to");
            scan_expect(reader, labels[i]);
            scan_expect(reader, ":");
        }
        property_set(op, view_list_names[i], read_mixed_list(reader, &dynamic));
    }
    op_add_result(op, read_conversion(reader, op, buffer));
    add_named_operands(reader, op, dynamic, type_index);
}

static void write_view(Writer *writer, const Op *op) {
    static const char *const openings[2][VIEW_LIST_COUNT] = {
        {"[", " [", " ["}, {" to offset: [", ", sizes: [", ", strides: ["}};
    emit(writer, " $v", op_operand(op, 0));
    size_t next_operand = 1;
    for (size_t i = 0; i < VIEW_LIST_COUNT; i++) {
        emit(writer, openings[op->kind == OP_REINTERPRET_CAST][i]);
        IntegerList list = view_list(writer->arena, op, i);
        for (size_t j = 0; j < list.count; j++) {
            if (list.items[j] == DYNAMIC_SIZE)
                emit(writer, j ? ", $v" : "$v", op_operand(op, next_operand++));
            else
                emit(writer, j ? ", $i" : "$i", list.items[j]);
        }
        emit(writer, "]");
    }
    emit(writer, "$a : $t to $R", op, op_operand(op, 0)->type, op);
}

static bool view_fits(Arena *arena, const Op *op) {
    IntegerList segments = operand_segments(arena, op);
    size_t count = 0;
    FOR_EACH (int64_t, size, segments)
        count += (size_t)size;
    return count == op->operands.count;
}

const Syntax view_syntax = {read_view, write_view, view_fits};

// memref.extract_aligned_pointer_as_index %buffer : B -> index

static void read_metadata(Reader *reader, Op *op) {
    add_operand_values(op, read_typed_values(reader));
    scan_expect(reader, "->");
    add_result_types(op, read_types(reader));
    read_dictionary(reader, op, false);
}

static void write_metadata(Writer *writer, const Op *op) {
    emit(writer, " $V : $T -> $R$a", op->operands, op->operands, op, op);
}

const Syntax metadata_syntax = {read_metadata, write_metadata, NULL};
