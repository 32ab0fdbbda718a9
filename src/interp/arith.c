// Scalar arithmetic. Poison spreads from operands to results; only a division can be undefined.
#include "interp/machine.h"

#include <math.h>

static uint64_t as_unsigned(const Type *type, int64_t number) {
    return (uint64_t)number & UINT64_MAX >> (64 - type->width);
}

static int64_t smallest(const Type *type) {
    return type_wrap(type, (uint64_t)1 << (type->width - 1));
}

static Datum datum_of_truth(bool truth) {
    return datum_of(truth ? -1 : 0);
}

static Datum datum_of_float(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return datum_of(bits);
}

Datum datum_of_double(const Type *type, double number) {
    int64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return type->width == 32 ? datum_of_float((float)number) : datum_of(bits);
}

double datum_as_double(const Type *type, Datum datum) {
    uint32_t low_bits = (uint32_t)datum.bits;
    float narrow;
    double wide;
    memcpy(&narrow, &low_bits, sizeof narrow);
    memcpy(&wide, &datum.bits, sizeof wide);
    return type->width == 32 ? narrow : wide;
}

// An op's one or two operands; `a` is `b` when it has one.
typedef struct {
    const Type *type;
    Datum a, b;
} Operands;

static Operands operands_of(const Machine *machine, const Op *op) {
    return (Operands){op_operand(op, 0)->type, operand_of(machine, op, 0),
                      operand_of(machine, op, op->operands.count - 1)};
}

static bool are_numbers(Operands in) {
    return in.a.kind == DATUM_BITS && in.b.kind == DATUM_BITS && type_is_scalar(in.type);
}

// For operands that are not numbers.
static bool spread_poison(Machine *machine, const Op *op, Operands in) {
    bool has_poison = in.a.kind == DATUM_POISON || in.b.kind == DATUM_POISON;
    return has_poison && type_is_scalar(in.type) ? give(machine, op, 0, POISON)
                                                 : stop_unmodelled(machine, op);
}

bool execute_constant(Machine *machine, const Op *op) {
    bool is_narrow = op_result(op, 0)->type == type_f32;
    return give(machine, op, 0, datum_of(is_narrow ? (uint32_t)op->immediate : op->immediate));
}

// A pass that places frees may copy or count any reference, so an input must not poison one.
bool execute_poison(Machine *machine, const Op *op) {
    return type_is_scalar(op_result(op, 0)->type)
               ? give(machine, op, 0, POISON)
               : doubt(machine, op, "makes poison that is not a scalar");
}

bool execute_select(Machine *machine, const Op *op) {
    Datum condition = operand_of(machine, op, 0);
    if (op_operand(op, 0)->type != type_i1)
        return stop_unmodelled(machine, op);
    if (condition.kind == DATUM_POISON)
        return execute_poison(machine, op);
    Datum chosen = operand_of(machine, op, condition.bits ? 1 : 2);
    if (object_of(chosen))
        note_path(machine, op, "picks its %s value", condition.bits ? "first" : "second");
    return give(machine, op, 0, chosen);
}

// Integers

// The operands are such that it is defined.
static uint64_t compute(OpKind kind, const Type *type, int64_t a, int64_t b) {
    uint64_t x = as_unsigned(type, a), y = as_unsigned(type, b);
    switch (kind) {
    case OP_ADDI: return x + y;
    case OP_SUBI: return x - y;
    case OP_MULI: return x * y;
    case OP_DIVSI: return a / b;
    case OP_DIVUI: return x / y;
    case OP_REMSI: return a % b;
    case OP_REMUI: return x % y;
    case OP_CEILDIVSI: return a / b + (a % b != 0 && (a < 0) == (b < 0));
    case OP_CEILDIVUI: return x / y + (x % y != 0);
    case OP_FLOORDIVSI: return a / b - (a % b != 0 && (a < 0) != (b < 0));
    case OP_ANDI: return x & y;
    case OP_ORI: return x | y;
    case OP_XORI: return x ^ y;
    case OP_SHLI: return x << y;
    case OP_SHRSI: return a >> y;
    case OP_SHRUI: return x >> y;
    case OP_MINSI: return a < b ? a : b;
    case OP_MAXSI: return a > b ? a : b;
    case OP_MINUI: return x < y ? x : y;
    default: return x > y ? x : y;
    }
}

static bool check_division(Machine *machine, const Op *op, Operands in) {
    bool is_signed = op->kind != OP_DIVUI && op->kind != OP_REMUI && op->kind != OP_CEILDIVUI;
    if (in.b.kind == DATUM_POISON || in.b.bits == 0)
        return stop(machine, ENDING_UNDEFINED, op, "divides by zero or by poison");
    bool may_be_smallest =
        in.a.kind == DATUM_POISON ? machine->semantics.is_input : in.a.bits == smallest(in.type);
    return !(is_signed && in.b.bits == -1 && may_be_smallest) ||
           stop(machine, ENDING_UNDEFINED, op, "overflows");
}

// Whether the op's `overflow<nsw, nuw>` is untrue of this result.
static bool breaks_overflow_promise(const Op *op, Operands in, int64_t result) {
    const Attribute *flags = op->attributes.count ? op_attribute(op, "overflowFlags") : NULL;
    if (!flags || !flags->value)
        return false;
    const Type *type = op_result(op, 0)->type;
    int64_t a = in.a.bits, b = in.b.bits, exact = a;
    uint64_t x = as_unsigned(in.type, a), y = as_unsigned(in.type, b), unsigned_exact = x;
    bool wraps = false, unsigned_wraps = false;
    if (op->kind == OP_ADDI) {
        wraps = __builtin_add_overflow(a, b, &exact);
        unsigned_wraps = __builtin_add_overflow(x, y, &unsigned_exact);
    } else if (op->kind == OP_SUBI) {
        wraps = __builtin_sub_overflow(a, b, &exact);
        unsigned_wraps = __builtin_sub_overflow(x, y, &unsigned_exact);
    } else if (op->kind != OP_TRUNCI) {
        uint64_t factor = op->kind == OP_SHLI ? (uint64_t)1 << y : y;
        wraps = op->kind == OP_SHLI ? __builtin_mul_overflow(a, factor, &exact)
                                    : __builtin_mul_overflow(a, b, &exact);
        unsigned_wraps = __builtin_mul_overflow(x, factor, &unsigned_exact);
    }
    return (strstr(flags->value, "nsw") && (wraps || exact != result)) ||
           (strstr(flags->value, "nuw") &&
            (unsigned_wraps || unsigned_exact != as_unsigned(type, result)));
}

static bool give_integer(Machine *machine, const Op *op, Operands in, uint64_t bits) {
    int64_t result = type_wrap(op_result(op, 0)->type, bits);
    return give(machine, op, 0,
                breaks_overflow_promise(op, in, result) ? POISON : datum_of(result));
}

bool execute_int_binary(Machine *machine, const Op *op) {
    Operands in = operands_of(machine, op);
    if (op_is(op, DIVIDES) && type_is_scalar(in.type) && !check_division(machine, op, in))
        return false;
    if (!are_numbers(in))
        return spread_poison(machine, op, in);
    if (op_is(op, SHIFTS) && as_unsigned(in.type, in.b.bits) >= in.type->width)
        return give(machine, op, 0, POISON);
    return give_integer(machine, op, in, compute(op->kind, in.type, in.a.bits, in.b.bits));
}

// Comparisons

// Each predicate is the set of relations for which it holds.
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

static const unsigned char int_relations[INT_PREDICATE_COUNT] = {
    [INT_EQ] = EQUAL,    [INT_NE] = LESS | GREATER,   [INT_SLT] = LESS, [INT_SLE] = LESS | EQUAL,
    [INT_SGT] = GREATER, [INT_SGE] = GREATER | EQUAL, [INT_ULT] = LESS, [INT_ULE] = LESS | EQUAL,
    [INT_UGT] = GREATER, [INT_UGE] = GREATER | EQUAL,
};

static const unsigned char float_relations[FLOAT_PREDICATE_COUNT] = {
    [FLOAT_OEQ] = EQUAL,
    [FLOAT_OGT] = GREATER,
    [FLOAT_OGE] = GREATER | EQUAL,
    [FLOAT_OLT] = LESS,
    [FLOAT_OLE] = LESS | EQUAL,
    [FLOAT_ONE] = LESS | GREATER,
    [FLOAT_ORD] = LESS | EQUAL | GREATER,
    [FLOAT_UEQ] = UNORDERED | EQUAL,
    [FLOAT_UGT] = UNORDERED | GREATER,
    [FLOAT_UGE] = UNORDERED | GREATER | EQUAL,
    [FLOAT_ULT] = UNORDERED | LESS,
    [FLOAT_ULE] = UNORDERED | LESS | EQUAL,
    [FLOAT_UNE] = UNORDERED | LESS | GREATER,
    [FLOAT_UNO] = UNORDERED,
    [FLOAT_TRUE] = UNORDERED | LESS | EQUAL | GREATER,
};

#define RELATION(a, b) ((a) < (b) ? LESS : (a) == (b) ? EQUAL : (a) > (b) ? GREATER : UNORDERED)

static bool may_share_address(const Object *object) {
    return object->is_cloned || !object->references || !object->cell_count;
}

static bool compare_addresses(Machine *machine, const Op *op, const Object *a, const Object *b) {
    if (a != b && (may_share_address(a) || may_share_address(b)))
        machine->behaviour.is_one_of_many = true;
    return give(machine, op, 0, datum_of_truth((a == b) == (op->immediate == INT_EQ)));
}

bool execute_int_compare(Machine *machine, const Op *op) {
    Operands in = operands_of(machine, op);
    if (in.a.kind == DATUM_ADDRESS && in.b.kind == DATUM_ADDRESS && op->immediate <= INT_NE)
        return compare_addresses(machine, op, in.a.object, in.b.object);
    if (!are_numbers(in))
        return spread_poison(machine, op, in);
    // Sign extension keeps the unsigned order.
    int relation = op->immediate >= INT_ULT ? RELATION((uint64_t)in.a.bits, (uint64_t)in.b.bits)
                                            : RELATION(in.a.bits, in.b.bits);
    return give(machine, op, 0, datum_of_truth(int_relations[op->immediate] & relation));
}

bool execute_float_compare(Machine *machine, const Op *op) {
    Operands in = operands_of(machine, op);
    if (!are_numbers(in))
        return spread_poison(machine, op, in);
    double a = datum_as_double(in.type, in.a), b = datum_as_double(in.type, in.b);
    return give(machine, op, 0, datum_of_truth(float_relations[op->immediate] & RELATION(a, b)));
}

// Floats and casts

// A double has more than twice a float's digits, so rounding twice gives the float's own result.
bool execute_float_arithmetic(Machine *machine, const Op *op) {
    Operands in = operands_of(machine, op);
    if (!are_numbers(in))
        return spread_poison(machine, op, in);
    double a = datum_as_double(in.type, in.a), b = datum_as_double(in.type, in.b), result;
    switch (op->kind) {
    case OP_ADDF: result = a + b; break;
    case OP_SUBF: result = a - b; break;
    case OP_MULF: result = a * b; break;
    case OP_DIVF: result = a / b; break;
    default: result = -a;
    }
    return give(machine, op, 0, datum_of_double(in.type, result));
}

static Datum float_to_integer(double number, const Type *to, bool is_signed) {
    double whole = trunc(number), limit = ldexp(1, (int)to->width - is_signed);
    if (!(whole < limit && whole >= (is_signed ? -limit : 0)))
        return POISON;
    return datum_of(is_signed ? (int64_t)whole : type_wrap(to, (uint64_t)whole));
}

static Datum integer_to_float(Operands in, const Type *to, bool is_signed) {
    uint64_t magnitude = as_unsigned(in.type, in.a.bits);
    if (to->width == 32)
        return datum_of_float(is_signed ? (float)in.a.bits : (float)magnitude);
    return datum_of_double(to, is_signed ? (double)in.a.bits : (double)magnitude);
}

static bool execute_bitcast(Machine *machine, const Op *op, Operands in) {
    const Type *to = op_result(op, 0)->type;
    if (to->kind == TYPE_FLOAT)
        return give(machine, op, 0, datum_of((int64_t)as_unsigned(to, in.a.bits)));
    if (in.type->kind == TYPE_FLOAT && isnan(datum_as_double(in.type, in.a)))
        return doubt(machine, op, "reads the bits of a NaN");
    return give_integer(machine, op, in, in.a.bits);
}

bool execute_scalar_cast(Machine *machine, const Op *op) {
    Operands in = operands_of(machine, op);
    const Type *to = op_result(op, 0)->type;
    if (!type_is_scalar(to))
        return stop_unmodelled(machine, op);
    if (!are_numbers(in))
        return spread_poison(machine, op, in);
    if (op->kind == OP_BITCAST)
        return execute_bitcast(machine, op, in);
    if (in.type->kind == TYPE_FLOAT) {
        double number = datum_as_double(in.type, in.a);
        return give(machine, op, 0,
                    to->kind == TYPE_FLOAT ? datum_of_double(to, number)
                                           : float_to_integer(number, to, op->kind == OP_FPTOSI));
    }
    if (to->kind == TYPE_FLOAT)
        return give(machine, op, 0, integer_to_float(in, to, op->kind == OP_SITOFP));
    bool is_unsigned = op->kind == OP_EXTUI || op->kind == OP_INDEX_CASTUI;
    return give_integer(machine, op, in,
                        is_unsigned ? as_unsigned(in.type, in.a.bits) : (uint64_t)in.a.bits);
}
