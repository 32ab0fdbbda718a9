// The table of what each form of op does, and the loop that goes through a block.
#include "interp/machine.h"

#include "support/text.h"

static bool execute_cast(Machine *machine, const Op *op) {
    if (op->kind == OP_CLONE)
        return execute_clone(machine, op);
    return (op_is(op, VIEWS) ? execute_buffer_cast : execute_scalar_cast)(machine, op);
}

// A form with no row is not modelled. Terminators are left to whatever runs the region.
static Executor *const executors[FORM_COUNT] = {
    [FORM_UNKNOWN] = execute_profile_op,
    [FORM_CALL] = execute_call,
    [FORM_ASSERT] = execute_assert,
    [FORM_IF] = execute_if,
    [FORM_FOR] = execute_for,
    [FORM_WHILE] = execute_while,
    [FORM_INDEX_SWITCH] = execute_index_switch,
    [FORM_SCOPE] = execute_scope,
    [FORM_CONSTANT] = execute_constant,
    [FORM_POISON] = execute_poison,
    [FORM_INT_BINARY] = execute_int_binary,
    [FORM_FLOAT_BINARY] = execute_float_arithmetic,
    [FORM_FLOAT_UNARY] = execute_float_arithmetic,
    [FORM_INT_COMPARE] = execute_int_compare,
    [FORM_FLOAT_COMPARE] = execute_float_compare,
    [FORM_SELECT] = execute_select,
    [FORM_CAST] = execute_cast,
    [FORM_ALLOC] = execute_alloc,
    [FORM_LOAD] = execute_load,
    [FORM_STORE] = execute_store,
    [FORM_COPY] = execute_copy,
    [FORM_DIM] = execute_dim,
    [FORM_DEALLOC] = execute_dealloc,
    [FORM_DEALLOC_IF] = execute_dealloc_if,
    [FORM_REALLOC] = execute_realloc,
    [FORM_SUBVIEW] = execute_subview,
    [FORM_REINTERPRET_CAST] = execute_reinterpret_cast,
    [FORM_METADATA] = execute_metadata,
    [FORM_AFFINE_FOR] = execute_for,
    [FORM_AFFINE_LOAD] = execute_load,
    [FORM_AFFINE_STORE] = execute_store,
    [FORM_AFFINE_APPLY] = execute_affine_apply,
};

// The attributes that are modelled, or that change nothing. Any other might.
static const struct {
    const char *name;
    const char *value; // NULL for any
} understood[] = {
    {"map", NULL},
    {"lowerBoundMap", NULL},
    {"upperBoundMap", NULL},
    {"static_offsets", NULL},
    {"static_sizes", NULL},
    {"static_strides", NULL},
    {"overflowFlags", NULL},
    {"fastmath", "#arith.fastmath<none>"},
    {"value", "#ub.poison"},
    {"msg", NULL},
    {"alignment", NULL},
    {"nontemporal", NULL},
    {"branch_weights", NULL},
    {"no_inline", NULL},
    {INDIRECT, NULL},
};

static bool is_understood(Attribute attribute) {
    for (size_t i = 0; i < COUNT_OF(understood); i++)
        if (string_equal(attribute.name, understood[i].name))
            return !understood[i].value ||
                   (attribute.value && string_equal(attribute.value, understood[i].value));
    return false;
}

static bool check_attributes(Machine *machine, const Op *op) {
    FOR_EACH (Attribute, attribute, op->attributes)
        if (op->kind != OP_UNKNOWN && !is_understood(attribute))
            return stop(machine, ENDING_UNMODELLED, op, "has an attribute that is not modelled");
    return true;
}

const Op *run_block(Machine *machine, const Block *block) {
    for (const Op *op = block->first; op != block->last; op = op->next) {
        Executor *execute = executors[op_form(op)];
        if (!spend(machine, op, 1) || (op->attributes.count && !check_attributes(machine, op)) ||
            !(execute ? execute(machine, op) : stop_unmodelled(machine, op)))
            return NULL;
    }
    return spend(machine, block->last, 1) ? block->last : NULL;
}

bool stop(Machine *machine, EndingKind ending, const Op *op, const char *what) {
    machine->behaviour.ending = ending;
    machine->behaviour.last = (Step){op, what};
    return false;
}

bool stop_unmodelled(Machine *machine, const Op *op) {
    return stop(machine, ENDING_UNMODELLED, op,
                op ? "is not modelled, or not for these types"
                   : "passes a type that is not modelled");
}

bool doubt(Machine *machine, const Op *op, const char *what) {
    if (machine->semantics.is_input)
        return stop(machine, ENDING_UNDEFINED, op, what);
    FOR_EACH (Value *, result, op->results)
        machine->values[result->id] = POISON;
    return true;
}

bool spend(Machine *machine, const Op *op, size_t fuel) {
    if (machine->fuel < fuel)
        return stop(machine, ENDING_OUT_OF_FUEL, op, "runs out of fuel");
    machine->fuel -= fuel;
    return true;
}

bool need_number(Machine *machine, const Op *op, size_t index, int64_t *number) {
    Datum datum = operand_of(machine, op, index);
    if (datum.kind == DATUM_POISON)
        return stop(machine, ENDING_UNDEFINED, op, "depends on poison");
    *number = datum.bits;
    return (datum.kind == DATUM_BITS && type_is_int_or_index(op_operand(op, index)->type)) ||
           stop_unmodelled(machine, op);
}

Machine *machine_new(Arena *arena, const Module *module, Semantics semantics) {
    Machine *machine = arena_make(arena, Machine);
    machine->arena = arena;
    machine->module = module;
    machine->semantics = semantics;
    machine->values = arena_array(arena, Datum, module->value_count);
    machine->decoded = arena_array(arena, const void *, module->op_count);
    return machine;
}
