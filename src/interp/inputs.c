// What comes from outside the program: arguments, and the results of external functions. All of it
// is decided by the trial's number, so a pass's input and output meet the same world.
#include "interp/machine.h"

#include "support/rng.h"

enum { DYNAMIC_EXTENT = 4, MAX_HINTS = 6, MIN_TRIALS_WITH_NUMBERS = 4, FIRST_WIDE_TRIAL = 48 };

static uint64_t scramble(uint64_t a, uint64_t b) {
    return rng_next(&(Rng){a * 0x10001 + b});
}

// Indices fit every dynamic size. Neighbouring choices differ.
static int64_t small_number(const Type *type, uint64_t choice) {
    static const int64_t numbers[] = {0, 1, 2, -1, 3, 7, -6, 100};
    if (type == type_index)
        return (int64_t)(choice % DYNAMIC_EXTENT);
    int64_t number = numbers[choice % COUNT_OF(numbers)];
    if (type->kind == TYPE_FLOAT)
        return datum_of_double(type, (double)number / 2).bits;
    if (type->kind == TYPE_INTEGER)
        return type_wrap(type, type->width == 1 ? choice : (uint64_t)number);
    return (int64_t)(choice % 1000);
}

bool make_input(Machine *machine, const Op *op, const Type *type, int64_t bits, Datum *input) {
    *input = datum_of(bits);
    if (profile_counts(machine->semantics.profile, type))
        *input = (Datum){DATUM_COUNTED, .object = object_new(machine, op, ORIGIN_COUNTED)};
    if (type->kind != TYPE_MEMREF)
        return true;
    int64_t sizes[MAX_RANK];
    for (size_t i = 0; i < MAX_RANK; i++)
        sizes[i] = DYNAMIC_EXTENT;
    const View *view = buffer_new(machine, op, type, sizes, op ? ORIGIN_HEAP : ORIGIN_ARGUMENT);
    if (!view)
        return false;
    for (size_t i = 0; i < view->object->cell_count; i++)
        view->object->cells[i] = datum_of(small_number(type->element, (uint64_t)bits + i));
    *input = (Datum){DATUM_BUFFER, .view = view};
    return true;
}

// It does not depend on the call's arguments, which a pass may refine from poison.
bool make_up_result(Machine *machine, const Op *op, size_t index) {
    const Value *result = op_result(op, index);
    uint64_t choice = scramble(machine->trial.number / 2, machine->answers++) >> 8;
    machine->behaviour.asked_outside = true;
    machine->changes++;
    return make_input(machine, op, result->type,
                      small_number(result->type, choice + machine->trial.number % 2),
                      &machine->values[result->id]);
}

// Arguments

// The numbers that a parameter is switched on or compared with.
typedef struct {
    int64_t numbers[MAX_HINTS];
    size_t count;
} Hints;

// Keeps the smallest, in order: the order of a use list depends on how the program was made.
static void add_hint(Hints *hints, int64_t number) {
    for (size_t i = 0; i < hints->count; i++) {
        int64_t kept = hints->numbers[i];
        if (kept == number)
            return;
        if (kept > number) {
            hints->numbers[i] = number;
            number = kept;
        }
    }
    if (hints->count < MAX_HINTS)
        hints->numbers[hints->count++] = number;
}

static Hints hints_for(const Value *parameter) {
    Hints hints = {0};
    for (const Use *use = parameter->first_use; use; use = use->next) {
        const Op *user = use->user;
        int64_t other;
        if (op_form(user) == FORM_SWITCH && use->index == 0)
            for (size_t i = 1; i < user->edges.count; i++)
                add_hint(&hints, op_edge(user, i)->case_value);
        else if (user->kind == OP_INDEX_SWITCH)
            for (size_t i = 1; i < user->regions.count; i++)
                add_hint(&hints, op_region(user, i)->case_value);
        else if (user->kind == OP_CMPI && value_is_constant(op_operand(user, !use->index), &other))
            add_hint(&hints, other);
    }
    return hints;
}

size_t trials_wanted(const Op *function, size_t limit) {
    size_t flag_settings = 1, number_settings = 1;
    FOR_EACH (Value *, parameter, op_entry(function, 0)->arguments) {
        if (!parameter->first_use)
            continue;
        if (parameter->type == type_i1) {
            flag_settings *= flag_settings < limit ? 2 : 1;
            continue;
        }
        size_t settings = MIN_TRIALS_WITH_NUMBERS + hints_for(parameter).count;
        number_settings = settings > number_settings ? settings : number_settings;
    }
    size_t wanted = flag_settings * number_settings;
    return wanted < limit ? wanted : limit;
}

// How many choices a number parameter is ahead of the first. In eight rounds neighbours are paired
// in every way, equal values included.
static size_t head_start(size_t position, size_t round) {
    return (round < 8 ? position * (round + 1) : scramble(round, position)) % 8;
}

// An index that does not fit in 32 bits. Without one, a reducer would have to keep the ops that
// compute it. It ends most runs out of bounds or out of fuel, so it is tried last.
static int64_t wide_index(size_t choice) {
    return choice % 2 ? -1 : INT64_C(1) << 32;
}

// The first three flags count in binary, so eight trials try them every way. Numbers skip a choice
// now and then, so as not to keep in step with the flags.
Trial trial_make(Arena *arena, const Op *function, size_t number, size_t fuel) {
    ValueList parameters = op_entry(function, 0)->arguments;
    int64_t *bits = arena_array(arena, int64_t, parameters.count);
    size_t flags = 0, others = 0;
    FOR_EACH (Value *, parameter, parameters) {
        if (!parameter->first_use)
            continue;
        if (parameter->type == type_i1) {
            uint64_t choice = flags < 3 ? number >> flags : scramble(number / 2, flags) + number;
            bits[parameter_at] = small_number(type_i1, choice);
            flags++;
            continue;
        }
        Hints hints = hints_for(parameter);
        size_t turn = number + number / 4 + head_start(others, number / 4);
        size_t slot = turn % (hints.count + 2);
        if (slot < hints.count)
            bits[parameter_at] = hints.numbers[slot];
        else if (parameter->type == type_index && number >= FIRST_WIDE_TRIAL && turn % 4 < 2)
            bits[parameter_at] = wide_index(turn);
        else
            bits[parameter_at] = small_number(parameter->type, turn);
        others++;
    }
    return (Trial){.number = number, .bits = bits, .fuel = fuel};
}
