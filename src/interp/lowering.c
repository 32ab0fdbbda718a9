// The same value before and after its type is lowered: an index is an i64, a tensor is a memref, a
// memref is the fields of its descriptor, and several results are a struct. Both sides are taken
// apart into their scalars.
#include "interp/shaped.h"

typedef VEC(Datum) DatumList;

bool module_is_llvm_ir(const Module *module) {
    FOR_EACH_NESTED_OP (op, module->root)
        if (!string_starts_with(op->name, "llvm.") && !string_starts_with(op->name, "ll."))
            return false;
    return module_body(module)->first;
}

// Types

static bool comes_apart(const Type *type) {
    return type_is_aggregate(type) && type->kind != TYPE_TENSOR &&
           scalar_count(type, type->shape) <= MAX_INPUT_SCALARS;
}

static bool has_descriptor(const Type *type) {
    return buffer_type_is_modelled(type) ||
           (type->kind == TYPE_TENSOR && type->rank <= MAX_RANK && type_is_scalar(type->element));
}

static size_t part_count(const Type *type) {
    return type->kind == TYPE_STRUCT ? type->fields.count : type_element_count(type);
}

// A descriptor has the allocated and the aligned pointer, the offset, the sizes and the strides.
enum { ALLOCATED_FIELD, ALIGNED_FIELD, OFFSET_FIELD, FIRST_SIZE_FIELD };

static void spell_scalars(Text *out, const Type *type) {
    if (has_descriptor(type)) {
        for (size_t i = 0; i < FIRST_SIZE_FIELD + 2 * type->rank; i++)
            text_add(out, i < OFFSET_FIELD ? "ptr," : "i64,");
    } else if (comes_apart(type)) {
        for (size_t i = 0; i < part_count(type); i++)
            spell_scalars(out, aggregate_element_type(type, i));
    } else {
        text_add(out, type->kind == TYPE_POINTER ? "ptr" : type == type_index ? "i64" : type->text);
        text_add_char(out, ',');
    }
}

static const char *scalars_of(Arena *arena, TypeList types) {
    Text out = {.arena = arena};
    FOR_EACH (const Type *, type, types)
        spell_scalars(&out, type);
    return text_string(&out);
}

static bool are_the_same(TypeList a, TypeList b) {
    bool agree = a.count == b.count;
    for (size_t i = 0; agree && i < a.count; i++)
        agree = a.items[i] == b.items[i] || string_equal(a.items[i]->text, b.items[i]->text);
    return agree;
}

bool types_correspond(Arena *arena, TypeList a, TypeList b) {
    return are_the_same(a, b) || string_equal(scalars_of(arena, a), scalars_of(arena, b));
}

static bool is_buffer_for(const Type *tensor, const Type *buffer) {
    return tensor->kind == TYPE_TENSOR && buffer->kind == TYPE_MEMREF &&
           string_equal(tensor->element->text, buffer->element->text) &&
           tensor->rank == buffer->rank && sizes_suit_type(tensor->shape, buffer);
}

static bool are_bufferized(TypeList before, TypeList after) {
    bool agree = before.count == after.count;
    for (size_t i = 0; agree && i < before.count; i++)
        agree = string_equal(before.items[i]->text, after.items[i]->text) ||
                is_buffer_for(before.items[i], after.items[i]);
    return agree;
}

bool signature_is_kept(const Type *before, const Type *after) {
    return are_bufferized(before->inputs, after->inputs) &&
           are_bufferized(before->results, after->results);
}

bool signatures_correspond(Arena *arena, const Type *before, const Type *after) {
    return types_correspond(arena, before->inputs, after->inputs) &&
           types_correspond(arena, before->results, after->results);
}

// Values

static Datum descriptor_field(const View *view, size_t field) {
    if (field < OFFSET_FIELD)
        return (Datum){DATUM_ADDRESS, .object = view->object,
                       .offset = field == ALIGNED_FIELD ? view->start : 0};
    if (field == OFFSET_FIELD)
        return datum_of(view->offset);
    field -= FIRST_SIZE_FIELD;
    return datum_of(field < view->rank ? view->sizes[field] : view->strides[field - view->rank]);
}

static void take_apart(Arena *arena, DatumList *scalars, const Type *type, Datum datum) {
    if (has_descriptor(type))
        for (size_t i = 0; i < FIRST_SIZE_FIELD + 2 * type->rank; i++)
            vec_push(arena, scalars,
                     datum.kind == DATUM_BUFFER ? descriptor_field(datum.view, i) : POISON);
    else if (comes_apart(type))
        for (size_t i = 0; i < part_count(type); i++)
            take_apart(arena, scalars, aggregate_element_type(type, i),
                       datum.kind == DATUM_AGGREGATE ? datum.aggregate->elements[i] : datum);
    else
        vec_push(arena, scalars, datum);
}

static bool make_buffer(Machine *machine, const Op *op, const Type *type, const Datum *fields,
                        Datum *buffer) {
    Datum pointer = fields[ALIGNED_FIELD];
    *buffer = POISON;
    if (pointer.kind == DATUM_POISON)
        return true;
    bool is_plain =
        pointer.kind == DATUM_ADDRESS && extent_is_modest(pointer.offset) && pointer.offset >= 0;
    for (size_t i = OFFSET_FIELD; i < FIRST_SIZE_FIELD + 2 * type->rank; i++)
        is_plain &= fields[i].kind == DATUM_BITS && extent_is_modest((int64_t)fields[i].bits);
    for (size_t i = 0; i < type->rank; i++)
        is_plain &= fields[FIRST_SIZE_FIELD + i].bits >= 0;
    // A view has no room for the allocated pointer. A cast back to a descriptor gives the start of
    // the object in its place, so an input must have had just that.
    Datum allocated = fields[ALLOCATED_FIELD];
    if (machine->semantics.is_input)
        is_plain &= allocated.kind == DATUM_ADDRESS && allocated.object == pointer.object &&
                    !allocated.offset;
    if (!is_plain)
        return stop(machine, ENDING_UNMODELLED, op, "has a descriptor that is not modelled");
    View view = {pointer.object,
                 type->element,
                 .is_whole = true,
                 .rank = type->rank,
                 .offset = (int64_t)fields[OFFSET_FIELD].bits,
                 .start = pointer.offset};
    for (size_t i = 0; i < type->rank; i++) {
        view.sizes[i] = (int64_t)fields[FIRST_SIZE_FIELD + i].bits;
        view.strides[i] = (int64_t)fields[FIRST_SIZE_FIELD + type->rank + i].bits;
    }
    *buffer = (Datum){DATUM_BUFFER, .view = view_checked(machine, op, &view)};
    return buffer->view;
}

static bool put_together(Machine *machine, const Op *op, const Type *type, const Datum **next,
                         Datum *whole) {
    if (has_descriptor(type)) {
        const Datum *fields = *next;
        *next += FIRST_SIZE_FIELD + 2 * type->rank;
        return make_buffer(machine, op, type, fields, whole);
    }
    if (!comes_apart(type)) {
        *whole = *(*next)++;
        return true;
    }
    Aggregate *aggregate = aggregate_new(machine, type, type->shape);
    *whole = datum_of_aggregate(aggregate);
    for (size_t i = 0; i < aggregate->count; i++)
        if (!put_together(machine, op, aggregate_element_type(type, i), next,
                          &aggregate->elements[i]))
            return false;
    return true;
}

const Datum *convert_values(Machine *machine, const Op *op, TypeList from, const Datum *values,
                            TypeList to) {
    if (are_the_same(from, to))
        return values;
    if (!types_correspond(machine->arena, from, to)) {
        stop(machine, ENDING_UNMODELLED, op, "converts between types that do not correspond");
        return NULL;
    }
    DatumList scalars = {0};
    FOR_EACH (const Type *, type, from) {
        Datum value = values[type_at];
        if (type->kind == TYPE_TENSOR && has_descriptor(type)) {
            value = (Datum){DATUM_BUFFER, .view = buffer_of_tensor(machine, op, type, value)};
            if (!value.view)
                return NULL;
        }
        take_apart(machine->arena, &scalars, type, value);
    }
    Datum *converted = arena_array(machine->arena, Datum, to.count + 1);
    const Datum *next = scalars.items;
    FOR_EACH (const Type *, type, to)
        if (!put_together(machine, op, type, &next, &converted[type_at]))
            return NULL;
    return spend(machine, op, scalars.count / ELEMENTS_FOR_EACH_FUEL) ? converted : NULL;
}

const Datum *convert_operands(Machine *machine, const Op *op, TypeList to) {
    size_t count = op->operands.count;
    Datum *values = arena_array(machine->arena, Datum, count + 1);
    TypeList from = {arena_array(machine->arena, const Type *, count), count, 0};
    for (size_t i = 0; i < count; i++) {
        values[i] = operand_of(machine, op, i);
        from.items[i] = op_operand_type(op, i);
    }
    return convert_values(machine, op, from, values, to);
}

bool give_converted(Machine *machine, const Op *op, TypeList from, const Datum *values) {
    values = convert_values(machine, op, from, values, types_of(machine->arena, op->results));
    for (size_t i = 0; values && i < op->results.count; i++)
        give(machine, op, i, values[i]);
    return values;
}
