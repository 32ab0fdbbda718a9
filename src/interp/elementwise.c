// The one rule by which a kernel applies to scalars, and to each element of vectors and tensors.
// Poison spreads from an operand to the result, and so does a number that is not known exactly.
#include "interp/kernels.h"
#include "interp/shaped.h"
#include "interp/undef.h"
#include "ir/attribute.h"

enum { MAX_OPERANDS = 3 };

// One element

// Two objects may be compared for identity, and two places in one object have a distance.
static bool compare_addresses(Machine *machine, const Op *op, const Datum *operands,
                              Datum *result) {
    bool are_addresses = operands[0].kind == DATUM_ADDRESS && op->operands.count > 1 &&
                         operands[1].kind == DATUM_ADDRESS;
    if (are_addresses && op_info(op)->kernel == integer_subtract && !op->flags &&
        op_result_type(op) == type_index && operands[0].object == operands[1].object) {
        *result = datum_of(operands[0].offset - operands[1].offset);
        return true;
    }
    if (op_form(op) != FORM_COMPARE || op->immediate > INT_NE || !are_addresses)
        return stop(machine, ENDING_UNMODELLED, op, "computes with an address");
    const Object *a = operands[0].object, *b = operands[1].object;
    machine->behaviour.is_one_of_many |= a != b && may_share_address(a, b);
    bool are_equal = a == b && operands[0].offset == operands[1].offset;
    *result = datum_of_truth(are_equal == (op->immediate == INT_EQ));
    return true;
}

static bool apply_to_numbers(Machine *machine, Kernel *kernel, Scalars *in, Datum *result) {
    *result = kernel(in);
    if (machine->semantics.is_cautious)
        *result = with_caution(kernel, in, *result);
    if (in->undefined)
        return stop(machine, ENDING_UNDEFINED, in->op, in->undefined);
    return !in->undocumented || !in->is_input ||
           stop(machine, ENDING_UNMODELLED, in->op, in->undocumented);
}

// Whether some choice for the operands that are not plain numbers makes poison of the result.
static bool may_give_poison(const Scalars *in, const Datum *operands) {
    const Op *op = in->op;
    return op->flags || (op_form(op) == FORM_ARITHMETIC && op->immediate) ||
           (op_is(op, SHIFTS) && operands[1].kind != DATUM_BITS) ||
           (op_form(op) == FORM_CAST && in->from->kind == TYPE_FLOAT && in->to->kind != TYPE_FLOAT);
}

// What an input knows of a result, beyond what the samples of its operands gave.
static bool widen(Machine *machine, Kernel *kernel, Scalars *in, const Datum *operands,
                  Datum *result) {
    const Op *op = in->op;
    if (op_is(op, DIVIDES)) {
        in->a = type_least(in->from);
        Datum ignored;
        if (operands[1].kind == DATUM_UNDEF)
            return stop(machine, ENDING_UNDEFINED, op, "divides by undef");
        if (!apply_to_numbers(machine, kernel, in, &ignored))
            return false;
    }
    if (may_give_poison(in, operands))
        *result = POISON;
    else if (!op_is(op, BITWISE) && datum_is_number(*result))
        *result = UNDEF;
    return true;
}

// For numbers, of which some are undef. It tries each combination of their samples.
static bool apply_to_samples(Machine *machine, Kernel *kernel, Scalars *in, const Datum *operands,
                             size_t count, Datum *result) {
    for (size_t choice = 0; choice < (size_t)1 << count; choice++) {
        Wide *numbers[MAX_OPERANDS] = {&in->a, &in->b, &in->c};
        for (size_t i = 0; i < count; i++)
            *numbers[i] = sample_of(in->from, operands[i], choice >> i & 1);
        Datum one;
        if (!apply_to_numbers(machine, kernel, in, &one))
            return false;
        if (!datum_is_number(one)) {
            *result = one.kind == DATUM_POISON ? POISON : UNSPECIFIED;
            break;
        }
        *result = choice ? numbers_joined(in->to, *result, one, in->is_input) : one;
    }
    return !in->is_input || widen(machine, kernel, in, operands, result);
}

// For operands that are not all plain numbers.
static bool apply_to_others(Machine *machine, Kernel *kernel, Scalars *in, const Datum *operands,
                            size_t count, Datum *result) {
    const Op *op = in->op;
    bool has_poison = false, has_vague = false, has_address = false;
    for (size_t i = 0; i < count; i++) {
        has_address |= operands[i].kind == DATUM_ADDRESS;
        has_poison |= operands[i].kind == DATUM_POISON;
        has_vague |= datum_is_vague(operands[i]);
    }
    if (op_is(op, DIVIDES) && operands[1].kind == DATUM_POISON)
        return stop(machine, ENDING_UNDEFINED, op, "divides by poison");
    // Only arith's documentation says that poison spreads. A math op may be expanded into code that
    // branches on its operand, which is undefined for poison.
    if (has_poison && in->is_input && string_starts_with(op->name, "math."))
        return stop(machine, ENDING_UNMODELLED, op, "is given poison");
    if (!has_poison && !has_vague)
        return has_address ? compare_addresses(machine, op, operands, result)
                           : apply_to_samples(machine, kernel, in, operands, count, result);
    if (op_is(op, DIVIDES | PARTIAL) && operands[1].kind != DATUM_BITS && in->is_input)
        return stop(machine, ENDING_UNMODELLED, op, "depends on an unspecified number");
    if (op_is(op, DIVIDES | PARTIAL) && operands[1].kind == DATUM_BITS) {
        // Whether it is defined still depends on its right operand. An input must be so whatever
        // the left one is, and an output for some left one.
        in->a = in->is_input ? type_least(in->from) : 0;
        if (!apply_to_numbers(machine, kernel, in, result))
            return false;
    }
    // The output may pick the very number that gives poison, so the input has to allow for it.
    has_poison |= in->is_input && may_give_poison(in, operands);
    *result = has_poison ? POISON : UNSPECIFIED;
    return true;
}

bool apply_kernel(Machine *machine, Kernel *kernel, Scalars *in, const Datum *operands,
                  size_t count, Datum *result) {
    in->a = operands[0].bits;
    in->b = count > 1 ? operands[1].bits : 0;
    in->c = count > 2 ? operands[2].bits : 0;
    in->is_input = machine->semantics.is_input;
    for (size_t i = 0; i < count; i++)
        if (operands[i].kind != DATUM_BITS)
            return apply_to_others(machine, kernel, in, operands, count, result);
    return apply_to_numbers(machine, kernel, in, result);
}

static bool apply(Machine *machine, const Op *op, size_t index, const Datum *operands,
                  Datum *result) {
    Kernel *kernel = index ? op_info(op)->second_kernel : op_info(op)->kernel;
    Scalars in = {.op = op,
                  .from = type_lane(op_operand_type(op, 0)),
                  .to = type_lane(op_result(op, index)->type)};
    return apply_kernel(machine, kernel, &in, operands, op->operands.count, result);
}

// Each element

// The first operand, if every operand is an aggregate of its shape. If not, `*goes_on` is the
// evaluation's result.
static const Aggregate *common_shape(Machine *machine, const Op *op, bool *goes_on) {
    *goes_on = false;
    FOR_EACH (Use *, use, op->operands) {
        Datum *operand = &machine->values[use->value->id];
        if (operand->kind != DATUM_BUFFER)
            continue;
        const Aggregate *elements = need_elements(machine, op, use_at);
        if (!elements)
            return NULL;
        *operand = datum_of_aggregate(elements);
    }
    const Aggregate *first = operand_of(machine, op, 0).aggregate;
    for (size_t i = 0; i < op->operands.count; i++) {
        Datum operand = operand_of(machine, op, i);
        size_t rank = op_operand_type(op, i)->rank;
        if (operand.kind != DATUM_AGGREGATE || rank != op_result_type(op)->rank) {
            stop(machine, ENDING_UNMODELLED, op, "has an operand that is too large to model");
            return NULL;
        }
        for (size_t j = 0; j < rank; j++) {
            int64_t size = operand.aggregate->shape[j], declared = op_result_type(op)->shape[j];
            if (size != first->shape[j] || (declared != DYNAMIC_SIZE && size != declared)) {
                *goes_on = doubt(machine, op, "has operands of different shapes");
                return NULL;
            }
        }
    }
    return spend(machine, op, first->count / 2) ? first : NULL;
}

static bool apply_to_elements(Machine *machine, const Op *op, size_t index) {
    bool goes_on;
    const Aggregate *first = common_shape(machine, op, &goes_on);
    if (!first)
        return goes_on;
    Aggregate *result = aggregate_new(machine, op_result(op, index)->type, first->shape);
    Datum operands[MAX_OPERANDS] = {0};
    for (size_t at = 0; at < result->count; at++) {
        for (size_t i = 0; i < op->operands.count; i++)
            operands[i] = operand_of(machine, op, i).aggregate->elements[at];
        if (!apply(machine, op, index, operands, &result->elements[at]))
            return false;
    }
    return give(machine, op, index, datum_of_aggregate(result));
}

bool evaluate_elementwise(Machine *machine, const Op *op) {
    Datum operands[MAX_OPERANDS] = {0};
    for (size_t i = 0; i < op->operands.count; i++) {
        if (!type_is_scalar(type_lane(op_operand_type(op, i))))
            return stop_unmodelled(machine, op);
        operands[i] = operand_of(machine, op, i);
    }
    FOR_EACH (Value *, result, op->results) {
        bool is_shaped = type_is_vector_or_tensor(result->type);
        if (!type_is_scalar(type_lane(result->type)))
            return stop_unmodelled(machine, op);
        if (is_shaped ? !apply_to_elements(machine, op, result_at)
                      : !apply(machine, op, result_at, operands, &machine->values[result->id]))
            return false;
    }
    return true;
}

// Ops that compute nothing

bool evaluate_constant(Machine *machine, const Op *op) {
    const Type *type = op_result_type(op);
    if (type_is_scalar(type))
        return give(machine, op, 0, datum_of(op->number));
    if (!spend(machine, op, type_element_count(type) / ELEMENTS_FOR_EACH_FUEL))
        return false;
    const NumberList *numbers = attribute_elements(op, "value", type);
    if (!numbers)
        return stop_unmodelled(machine, op);
    Aggregate *aggregate = aggregate_new(machine, type, type->shape);
    for (size_t i = 0; i < aggregate->count; i++)
        aggregate->elements[i] = datum_of(numbers->items[i % numbers->count]);
    return give(machine, op, 0, datum_of_aggregate(aggregate));
}

// A pass that places frees may copy or count any reference, so an input must not poison one.
bool evaluate_poison(Machine *machine, const Op *op) {
    return type_is_scalar(type_lane(op_result_type(op)))
               ? give_everywhere(machine, op, 0, POISON)
               : doubt(machine, op, "makes poison that is not a number");
}

static Datum choose(Datum condition, Datum first, Datum second) {
    if (condition.kind == DATUM_BITS)
        return condition.bits ? first : second;
    return condition.kind == DATUM_POISON ? POISON : UNSPECIFIED;
}

static bool select_elements(Machine *machine, const Op *op) {
    bool goes_on;
    const Aggregate *mask = common_shape(machine, op, &goes_on);
    if (!mask)
        return goes_on;
    Aggregate *result = aggregate_new(machine, op_result_type(op), mask->shape);
    for (size_t i = 0; i < result->count; i++)
        result->elements[i] =
            choose(mask->elements[i], operand_of(machine, op, 1).aggregate->elements[i],
                   operand_of(machine, op, 2).aggregate->elements[i]);
    return give(machine, op, 0, datum_of_aggregate(result));
}

bool evaluate_select(Machine *machine, const Op *op) {
    Datum condition = operand_of(machine, op, 0);
    if (op_operand_type(op, 0) != type_i1)
        return type_lane(op_operand_type(op, 0)) == type_i1 &&
                       type_is_vector_or_tensor(op_result_type(op))
                   ? select_elements(machine, op)
                   : stop_unmodelled(machine, op);
    // Bufferization makes a reference of a tensor, and poison must not choose a reference.
    if (condition.kind == DATUM_POISON && op_result_type(op)->kind == TYPE_TENSOR)
        return doubt(machine, op, "chooses a tensor by poison");
    if (condition.kind == DATUM_POISON)
        return evaluate_poison(machine, op);
    if (condition.kind != DATUM_BITS && !type_is_scalar(op_result_type(op)))
        return stop(machine, ENDING_UNMODELLED, op, "depends on an unspecified number");
    Datum chosen = choose(condition, operand_of(machine, op, 1), operand_of(machine, op, 2));
    if (object_of(chosen))
        note_path(machine, op, "picks its %s value", condition.bits ? "first" : "second");
    return give(machine, op, 0, chosen);
}
