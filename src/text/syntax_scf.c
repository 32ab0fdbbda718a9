// The custom syntax of structured control flow.
#include "text/syntax.h"

// scf.if %condition -> (R) {...} else {...}

static void read_if(Reader *reader, Op *op) {
    add_named_operand(reader, op, read_name(reader), type_i1);
    read_arrow_results(reader, op);
    read_body(reader, op, NO_PARAMETERS);
    if (scan_if(reader, "else"))
        read_body(reader, op, NO_PARAMETERS);
    else
        op_add_region(op);
    read_dictionary(reader, op, false);
}

static void write_if(Writer *writer, const Op *op) {
    emit(writer, " $v", op_operand(op, 0));
    emit_arrow_results(writer, op);
    FOR_EACH (Region *, region, op->regions) {
        if (region->blocks.count) {
            emit(writer, region->index ? " else " : " ");
            emit_region(writer, region, OMIT_BARE_EXIT);
        }
    }
    emit(writer, "$a", op);
}

const Syntax if_syntax = {read_if, write_if, has_plain_regions};

// scf.for %i = %lower to %upper step %step iter_args(%a = %initial) -> (A) : i32 {...}

static void read_for(Reader *reader, Op *op) {
    Carried carried = read_induction(reader);
    Name bounds[3] = {read_name(reader)};
    scan_expect(reader, "to");
    bounds[1] = read_name(reader);
    scan_expect(reader, "step");
    bounds[2] = read_name(reader);
    TypeList types = read_iter_args(reader, op, &carried);
    const Type *counter = scan_if(reader, ":") ? read_type(reader) : type_index;
    carried.parameters.items[0].type = counter;
    add_named_operands(reader, op, (NameList){bounds, COUNT_OF(bounds), 0}, counter);
    add_carried_operands(reader, op, &carried, types);
    read_body(reader, op, carried.parameters);
    read_dictionary(reader, op, false);
}

static void write_for(Writer *writer, const Op *op) {
    Value *induction = block_argument(op_entry(op, 0), 0);
    emit(writer, " $v = $v to $v step $v", induction, op_operand(op, 0), op_operand(op, 1),
         op_operand(op, 2));
    emit_iter_args(writer, op);
    emit(writer, induction->type == type_index ? " " : " : $t ", induction->type);
    emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL | OMIT_BARE_EXIT);
    emit(writer, "$a", op);
}

const Syntax for_syntax = {read_for, write_for, has_plain_regions};

// scf.while (%a = %initial) : (A) -> R {...} do {...}

static void read_while(Reader *reader, Op *op) {
    Carried carried = {0};
    if (*reader->at == '(')
        read_assignments(reader, &carried);
    scan_expect(reader, ":");
    TypeList inputs, results;
    read_signature(reader, &inputs, &results);
    add_carried_operands(reader, op, &carried, inputs);
    add_result_types(op, results);
    read_region(reader, op, carried.parameters);
    scan_expect(reader, "do");
    read_region(reader, op, NO_PARAMETERS);
    read_keyword_dictionary(reader, op);
}

static void write_while(Writer *writer, const Op *op) {
    if (op->operands.count) {
        emit(writer, " ");
        emit_assignments(writer, op, op->operands.count);
    }
    emit(writer, " : ($T) -> $r ", op->operands, op);
    emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL);
    emit(writer, " do ");
    emit_region(writer, op_region(op, 1), REGION_IN_FULL);
    emit(writer, "$A", op);
}

const Syntax while_syntax = {read_while, write_while, has_plain_regions};

// scf.condition(%condition) %a : A

static void read_condition(Reader *reader, Op *op) {
    scan_expect(reader, "(");
    add_named_operand(reader, op, read_name(reader), type_i1);
    scan_expect(reader, ")");
    yield_syntax.read(reader, op);
}

static void write_condition(Writer *writer, const Op *op) {
    UseList values = operands_after(op, 1);
    emit(writer, values.count ? "($v)$a $V : $T" : "($v)$a", op_operand(op, 0), op, values, values);
}

const Syntax condition_syntax = {read_condition, write_condition, NULL};

// scf.index_switch %index -> R case 1 {...} default {...}

static void read_index_switch(Reader *reader, Op *op) {
    add_named_operand(reader, op, read_name(reader), type_index);
    read_dictionary(reader, op, false);
    if (scan_if(reader, "->"))
        add_result_types(op, read_types(reader));
    while (scan_if(reader, "case")) {
        int64_t value = scan_integer(reader);
        read_body(reader, op, NO_PARAMETERS)->case_value = value;
    }
    scan_expect(reader, "default");
    // The default is written last, and is the first region.
    Region *fallback = read_body(reader, op, NO_PARAMETERS);
    op->regions.count--;
    vec_insert(reader->arena, &op->regions, 0, fallback);
    for (size_t i = 0; i < op->regions.count; i++)
        op_region(op, i)->index = i;
}

static void write_index_switch(Writer *writer, const Op *op) {
    emit(writer, op->results.count ? " $v$a -> $R" : " $v$a", op_operand(op, 0), op, op);
    for (size_t i = 1; i <= op->regions.count; i++) {
        const Region *region = op_region(op, i % op->regions.count);
        emit_line_break(writer);
        emit(writer, region->index ? "case $i " : "default ", region->case_value);
        emit_region(writer, region, REGION_IN_FULL);
    }
}

const Syntax index_switch_syntax = {read_index_switch, write_index_switch, has_plain_regions};

// scf.execute_region -> (R) no_inline {...}
// memref.alloca_scope -> (R) {...}

static void read_scope(Reader *reader, Op *op) {
    read_arrow_results(reader, op);
    if (op->kind == OP_EXECUTE_REGION && scan_if(reader, "no_inline"))
        property_set(op, "no_inline", NULL);
    (op_is(op, HOLDS_CFG) ? read_region : read_body)(reader, op, NO_PARAMETERS);
    read_dictionary(reader, op, false);
}

static void write_scope(Writer *writer, const Op *op) {
    emit_arrow_results(writer, op);
    bool stays_whole = op->kind == OP_EXECUTE_REGION && op_attribute(op, "no_inline");
    emit(writer, stays_whole ? " no_inline " : " ");
    emit_region(writer, op_region(op, 0), op_is(op, HOLDS_CFG) ? REGION_IN_FULL : OMIT_BARE_EXIT);
    emit(writer, "$a", op);
}

const Syntax scope_syntax = {read_scope, write_scope, has_plain_regions};
