// The custom syntax of constants, arithmetic, comparisons and casts.
#include "text/syntax.h"

// arith.constant 1 : i32

static const Type *type_of_constant(Reader *reader, const char *value) {
    const char *type = attribute_type_text(value);
    if (type)
        return read_type_in(reader, type);
    if (string_equal(value, "true") || string_equal(value, "false"))
        return type_i1;
    if (*value != '-' && !is_decimal_digit(*value))
        reader_expected(reader, "':' and the constant's type");
    return strchr(value, '.') ? type_f64 : type_i64;
}

static void read_constant(Reader *reader, Op *op) {
    read_dictionary(reader, op, false);
    const char *start = reader->at, *value = alias_resolve(reader, read_attribute(reader));
    const Type *type = op_add_result(op, type_of_constant(reader, value))->type;
    if (!type_is_scalar(type) || *value == '#') {
        if (op_attribute(op, "value"))
            reader_refuse(reader, start, "the attribute value is given twice");
        // An attribute rather than a property, since every version of MLIR reads that.
        op->kind = OP_UNKNOWN;
        op_set_attribute(op, (Attribute){"value", value, false});
    } else if (!constant_decode(value, type, &op->immediate)) {
        reader_refuse(reader, start, "%s is not a constant of type %s", value, type->text);
    }
}

static void write_constant(Writer *writer, const Op *op) {
    emit(writer, "$a ", op);
    constant_encode(writer->out, op_result(op, 0)->type, op->immediate);
}

const Syntax constant_syntax = {read_constant, write_constant, NULL};

// ub.poison : i32

static void read_poison(Reader *reader, Op *op) {
    op_add_result(op, read_attributes_and_type(reader, op));
}

static void write_poison(Writer *writer, const Op *op) {
    emit(writer, "$a : $R", op, op);
}

static bool poison_fits(Arena *arena, const Op *op) {
    (void)arena;
    return !op_attribute(op, "value");
}

const Syntax poison_syntax = {read_poison, write_poison, poison_fits};

// overflow<nsw>, fastmath<fast> and exact, which follow the operands

static const struct {
    const char *keyword, *property;
    bool has_body;
} flags[] = {
    {"overflow", "overflowFlags", true},
    {"fastmath", "fastmath", true},
    {"exact", "isExact", false},
};

static void read_flags(Reader *reader, Op *op) {
    for (size_t i = 0; i < COUNT_OF(flags) && is_word_start(*reader->at); i++) {
        if (!property_role(op->kind, flags[i].property) || !scan_if(reader, flags[i].keyword))
            continue;
        Text value = {.arena = reader->arena};
        if (flags[i].has_body) {
            text_add(&value, "#arith.");
            text_add(&value, flags[i].keyword);
            if (*reader->at != '<')
                reader_expected(reader, "'<'");
            scan_group_verbatim(reader, &value);
        }
        property_set(op, flags[i].property, value.chars);
    }
}

static void write_operands_and_flags(Writer *writer, const Op *op) {
    emit(writer, " $V", op->operands);
    for (size_t i = 0; i < COUNT_OF(flags) && op->attributes.count; i++) {
        const Attribute *flag = op_attribute(op, flags[i].property);
        if (flag && property_role(op->kind, flag->name))
            emit(writer, " $s", flag->value ? flag->value + strlen("#arith.") : flags[i].keyword);
    }
    emit(writer, "$a : $t", op, op_operand(op, 0)->type);
}

// arith.addi %a, %b : i32

// Returns the type that all the operands have.
static const Type *read_operands_and_flags(Reader *reader, Op *op) {
    NameList operands = read_names(reader);
    read_flags(reader, op);
    const Type *type = read_attributes_and_type(reader, op);
    add_named_operands(reader, op, operands, type);
    return type;
}

static void read_arithmetic(Reader *reader, Op *op) {
    op_add_result(op, read_operands_and_flags(reader, op));
}

const Syntax arithmetic_syntax = {read_arithmetic, write_operands_and_flags, NULL};

// arith.cmpi slt, %a, %b : i32

static StringList predicate_names(const Op *op) {
    return op->kind == OP_CMPI
               ? (StringList){(const char **)int_predicate_names, INT_PREDICATE_COUNT, 0}
               : (StringList){(const char **)float_predicate_names, FLOAT_PREDICATE_COUNT, 0};
}

// The text of the type that has the same shape, and i1 for its element.
static const char *boolean_shaped_like(Arena *arena, const Type *type) {
    if (!string_starts_with(type->text, "vector<") && !string_starts_with(type->text, "tensor<"))
        return "i1";
    const char *element = strchr(type->text, '<') + 1;
    element += strspn(element, "0123456789?*[]x");
    return string_printf(arena, "%.*si1%s", (int)(element - type->text), type->text,
                         find_outside_brackets(element, ","));
}

static void read_compare(Reader *reader, Op *op) {
    StringList names = predicate_names(op);
    bool is_quoted = scan_if(reader, "\"");
    while (!scan_if(reader, names.items[op->immediate]))
        if ((size_t)++op->immediate == names.count)
            reader_refuse(reader, reader->at, "expected a predicate of %s: one of %s", op->name,
                          string_join(reader->arena, names, ", "));
    if (is_quoted)
        scan_expect(reader, "\"");
    scan_expect(reader, ",");
    const Type *type = read_operands_and_flags(reader, op);
    op_add_result(op, type_named(reader->module, boolean_shaped_like(reader->arena, type)));
}

static void write_compare(Writer *writer, const Op *op) {
    emit(writer, " $s,", predicate_names(op).items[op->immediate]);
    write_operands_and_flags(writer, op);
}

static bool compare_fits(Arena *arena, const Op *op) {
    return string_equal(op_result(op, 0)->type->text,
                        boolean_shaped_like(arena, op_operand(op, 0)->type));
}

const Syntax compare_syntax = {read_compare, write_compare, compare_fits};

// arith.select %condition, %a, %b : vector<2xi1>, vector<2xi32>

static void read_select(Reader *reader, Op *op) {
    Name condition = read_name(reader);
    scan_expect(reader, ",");
    NameList choices = read_names(reader);
    const Type *type = read_attributes_and_type(reader, op);
    bool is_shaped = scan_if(reader, ",");
    add_named_operand(reader, op, condition, is_shaped ? type : type_i1);
    type = is_shaped ? read_type(reader) : type;
    add_named_operands(reader, op, choices, type);
    op_add_result(op, type);
}

static void write_select(Writer *writer, const Op *op) {
    const Type *condition = op_operand(op, 0)->type;
    emit(writer, condition == type_i1 ? " $V$a : " : " $V$a : $t, ", op->operands, op, condition);
    emit(writer, "$R", op);
}

const Syntax select_syntax = {read_select, write_select, NULL};

// arith.extsi %a : i8 to i32

static void read_cast(Reader *reader, Op *op) {
    Name source = read_name(reader);
    read_flags(reader, op);
    op_add_result(op, read_conversion(reader, op, source));
}

static void write_cast(Writer *writer, const Op *op) {
    write_operands_and_flags(writer, op);
    emit(writer, " to $R", op);
}

const Syntax cast_syntax = {read_cast, write_cast, NULL};
