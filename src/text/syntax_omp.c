// The custom syntax of the OpenMP ops, without clauses.
#include "text/syntax.h"

// omp.parallel {...}

static void read_region_and_attributes(Reader *reader, Op *op, ParameterList parameters) {
    read_region(reader, op, parameters);
    read_dictionary(reader, op, false);
    if (omp_op_has_clauses(op, op->operands.count))
        op->kind = OP_UNKNOWN;
}

static void read_omp_region(Reader *reader, Op *op) {
    read_region_and_attributes(reader, op, NO_PARAMETERS);
}

static void write_omp_region(Writer *writer, const Op *op) {
    emit(writer, " ");
    emit_region(writer, op_region(op, 0), REGION_IN_FULL);
    emit(writer, "$a", op);
}

const Syntax omp_region_syntax = {read_omp_region, write_omp_region, NULL};

// omp.loop_nest (%i) : i32 = (%lower) to (%upper) step (%step) {...}

static void read_omp_loop(Reader *reader, Op *op) {
    static const char *const lead_ins[] = {"=", "to", "step"};
    scan_expect(reader, "(");
    Parameter induction = {.name.token = scan_identifier(reader, '%')};
    scan_expect(reader, ")");
    scan_expect(reader, ":");
    induction.type = read_type(reader);
    for (size_t i = 0; i < COUNT_OF(lead_ins); i++) {
        scan_expect(reader, lead_ins[i]);
        scan_expect(reader, "(");
        add_named_operand(reader, op, read_name(reader), induction.type);
        scan_expect(reader, ")");
    }
    read_region_and_attributes(reader, op, (ParameterList){&induction, 1, 0});
}

static void write_omp_loop(Writer *writer, const Op *op) {
    Value *induction = block_argument(op_entry(op, 0), 0);
    emit(writer, " ($v) : $t = ($v) to ($v) step ($v) ", induction, induction->type,
         op_operand(op, 0), op_operand(op, 1), op_operand(op, 2));
    emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL);
    emit(writer, "$a", op);
}

const Syntax omp_loop_syntax = {read_omp_loop, write_omp_loop, has_plain_regions};

// omp.yield(%a : A)

static void read_omp_yield(Reader *reader, Op *op) {
    if (scan_if(reader, "(")) {
        add_operand_values(op, read_typed_values(reader));
        scan_expect(reader, ")");
    }
    read_dictionary(reader, op, false);
}

static void write_omp_yield(Writer *writer, const Op *op) {
    if (op->operands.count)
        emit(writer, "($V : $T)", op->operands, op->operands);
    emit(writer, "$a", op);
}

const Syntax omp_yield_syntax = {read_omp_yield, write_omp_yield, NULL};
