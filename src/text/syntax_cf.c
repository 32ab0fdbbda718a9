// The custom syntax of branches, in the cf and llvm dialects.
#include "text/syntax.h"

static Edge *read_edge(Reader *reader, Op *op) {
    Block *target = scope_block(reader, scan_identifier(reader, '^'));
    ValueList arguments = NO_VALUES;
    if (scan_if(reader, "(")) {
        arguments = read_typed_values(reader);
        scan_expect(reader, ")");
    }
    return op_add_edge(op, target, arguments);
}

// cf.br ^next(%a : A)

static void read_jump(Reader *reader, Op *op) {
    read_edge(reader, op);
    read_dictionary(reader, op, false);
}

static void write_jump(Writer *writer, const Op *op) {
    emit(writer, " $e$a", op_edge(op, 0), op);
}

const Syntax jump_syntax = {read_jump, write_jump, NULL};

// cf.cond_br %condition, ^yes, ^no

static void read_branch(Reader *reader, Op *op) {
    add_named_operand(reader, op, read_name(reader), type_i1);
    for (int i = 0; i < 2; i++) {
        scan_expect(reader, ",");
        read_edge(reader, op);
    }
    read_dictionary(reader, op, false);
}

static void write_branch(Writer *writer, const Op *op) {
    emit(writer, " $v, $e, $e$a", op_operand(op, 0), op_edge(op, 0), op_edge(op, 1), op);
}

const Syntax branch_syntax = {read_branch, write_branch, NULL};

// cf.switch %flag : i32, [default: ^a, 1: ^b]

static void read_switch(Reader *reader, Op *op) {
    Name flag = read_name(reader);
    scan_expect(reader, ":");
    const char *type_start = reader->at;
    const Type *type = read_type(reader);
    if (type->kind != TYPE_INTEGER) {
        reader->at = type_start;
        reader_expected(reader, "a signless integer type of at most 64 bits");
    }
    add_named_operand(reader, op, flag, type);
    scan_expect(reader, ",");
    scan_expect(reader, "[");
    scan_expect(reader, "default");
    scan_expect(reader, ":");
    read_edge(reader, op);
    while (scan_more(reader, "]")) {
        int64_t value = scan_integer(reader);
        scan_expect(reader, ":");
        read_edge(reader, op)->case_value = type_wrap(type, (uint64_t)value);
    }
    read_dictionary(reader, op, false);
}

static void write_switch(Writer *writer, const Op *op) {
    emit(writer, " $v : $t, [", op_operand(op, 0), op_operand(op, 0)->type);
    writer->depth++;
    FOR_EACH (Edge *, edge, op->edges) {
        emit_line_break(writer);
        emit(writer, edge->index ? "$i" : "default", edge->case_value);
        emit(writer, edge->index + 1 < op->edges.count ? ": $e," : ": $e", edge);
    }
    writer->depth--;
    emit_line_break(writer);
    emit(writer, "]$a", op);
}

const Syntax switch_syntax = {read_switch, write_switch, NULL};

// cf.assert %condition, "message"

static void read_assert(Reader *reader, Op *op) {
    add_named_operand(reader, op, read_name(reader), type_i1);
    scan_expect(reader, ",");
    property_set(op, "msg", read_attribute(reader));
    read_dictionary(reader, op, false);
}

static void write_assert(Writer *writer, const Op *op) {
    const char *message = property_value(op, "msg");
    emit(writer, " $v, $s$a", op_operand(op, 0), message ? message : "\"\"", op);
}

const Syntax assert_syntax = {read_assert, write_assert, NULL};

// llvm.unreachable

static void read_bare(Reader *reader, Op *op) {
    read_dictionary(reader, op, false);
}

static void write_bare(Writer *writer, const Op *op) {
    emit(writer, "$a", op);
}

const Syntax bare_syntax = {read_bare, write_bare, NULL};
