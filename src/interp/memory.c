// The ops that allocate, read, write and free buffers.
#include "interp/machine.h"

static const View *need_view(Machine *machine, const Op *op, size_t index) {
    Datum datum = operand_of(machine, op, index);
    if (datum.kind == DATUM_BUFFER)
        return datum.view;
    if (datum.kind == DATUM_POISON)
        stop(machine, ENDING_UNDEFINED, op, "is given poison for a buffer");
    else
        stop_unmodelled(machine, op);
    return NULL;
}

static const View *need_live_view(Machine *machine, const Op *op, size_t index) {
    const View *view = need_view(machine, op, index);
    return view && object_use(machine, op, view->object) ? view : NULL;
}

static bool give_buffer(Machine *machine, const Op *op, const View *view) {
    return view && give(machine, op, 0, (Datum){DATUM_BUFFER, .view = view});
}

bool execute_alloc(Machine *machine, const Op *op) {
    const Type *type = op_result(op, 0)->type;
    int64_t sizes[MAX_RANK];
    if (op->operands.count > MAX_RANK)
        return stop_unmodelled(machine, op);
    for (size_t i = 0; i < op->operands.count; i++) {
        Datum size = operand_of(machine, op, i);
        if (size.kind != DATUM_BITS || size.bits < 0)
            return doubt(machine, op, "has a size that is negative or poison");
        sizes[i] = size.bits;
    }
    Origin origin = op_is(op, ALLOCATES_STACK) ? ORIGIN_STACK : ORIGIN_HEAP;
    return give_buffer(machine, op, buffer_new(machine, op, type, sizes, origin));
}

// Reading and writing

static Datum *find_cell(Machine *machine, const Op *op, size_t buffer_operand) {
    const View *view = need_live_view(machine, op, buffer_operand);
    bool is_affine = op->kind == OP_AFFINE_LOAD || op->kind == OP_AFFINE_STORE;
    int64_t indices[MAX_RANK];
    if (!view || (is_affine && !affine_indices(machine, op, indices)))
        return NULL;
    int64_t cell = view->offset;
    for (size_t i = 0; i < view->rank; i++) {
        if (!is_affine && !need_number(machine, op, buffer_operand + 1 + i, &indices[i]))
            return NULL;
        if (indices[i] < 0 || indices[i] >= view->sizes[i]) {
            stop(machine, ENDING_UNDEFINED, op, "is out of bounds");
            return NULL;
        }
        cell += indices[i] * view->strides[i];
    }
    return &view->object->cells[cell];
}

// A clone may or may not share its source's memory, so MLIR forbids writing to either.
static bool check_writable(Machine *machine, const Op *op, const Object *object) {
    machine->behaviour.is_one_of_many |= object->is_cloned;
    return !object->is_cloned || !machine->semantics.is_input ||
           stop(machine, ENDING_UNDEFINED, op, "writes to a clone or to its source");
}

static void write_cell(Machine *machine, Datum *cell, Datum datum) {
    machine->changes += cell->kind != datum.kind || cell->bits != datum.bits;
    *cell = datum;
}

bool execute_load(Machine *machine, const Op *op) {
    const Datum *cell = find_cell(machine, op, 0);
    if (!cell)
        return false;
    return cell->kind == DATUM_UNINITIALISED ? doubt(machine, op, "reads uninitialised memory")
                                             : give(machine, op, 0, *cell);
}

bool execute_store(Machine *machine, const Op *op) {
    Datum *cell = find_cell(machine, op, 1);
    if (!cell || !check_writable(machine, op, operand_of(machine, op, 1).view->object))
        return false;
    write_cell(machine, cell, operand_of(machine, op, 0));
    return true;
}

static bool copy_elements(Machine *machine, const Op *op, const View *source, const View *target) {
    size_t count = view_element_count(source), room = view_element_count(target);
    if (!spend(machine, op, count / CELLS_FOR_EACH_FUEL))
        return false;
    for (size_t i = 0; i < count && i < room; i++)
        write_cell(machine, view_element(target, i), *view_element(source, i));
    return true;
}

bool execute_copy(Machine *machine, const Op *op) {
    const View *source = need_live_view(machine, op, 0);
    const View *target = source ? need_live_view(machine, op, 1) : NULL;
    if (!target || !check_writable(machine, op, target->object))
        return false;
    if (memcmp(source->sizes, target->sizes, source->rank * sizeof *source->sizes) != 0)
        return stop(machine, ENDING_UNDEFINED, op, "copies between different shapes");
    if (source->object == target->object &&
        (source->offset != target->offset ||
         memcmp(source->strides, target->strides, source->rank * sizeof *source->strides) != 0))
        return stop(machine, ENDING_UNMODELLED, op, "copies between views that may overlap");
    return copy_elements(machine, op, source, target);
}

bool execute_clone(Machine *machine, const Op *op) {
    const Type *type = op_result(op, 0)->type;
    const View *source = need_live_view(machine, op, 0);
    if (!source)
        return false;
    if (type->kind != TYPE_MEMREF || type->rank != source->rank)
        return stop_unmodelled(machine, op);
    int64_t sizes[MAX_RANK], *next_size = sizes;
    for (size_t i = 0; i < type->rank; i++)
        if (type->shape[i] == DYNAMIC_SIZE)
            *next_size++ = source->sizes[i];
        else if (type->shape[i] != source->sizes[i])
            return stop(machine, ENDING_UNDEFINED, op, "copies between different shapes");
    const View *clone = buffer_new(machine, op, type, sizes, ORIGIN_HEAP);
    if (!clone || !copy_elements(machine, op, source, clone))
        return false;
    source->object->is_cloned = clone->object->is_cloned = true;
    return give_buffer(machine, op, clone);
}

bool take_snapshot(Machine *machine, const Op *op, const Type *type, Datum datum,
                   SnapshotList *list) {
    Snapshot snapshot = {.type = type, .datum = datum};
    if (datum.kind == DATUM_BUFFER) {
        snapshot.sizes = datum.view->sizes;
        snapshot.is_freed = datum.view->object->references == 0;
        snapshot.element_count = view_element_count(datum.view);
        // The caller's first look is only for the story, and must not change how the run goes.
        if (op && !spend(machine, op, snapshot.element_count / CELLS_FOR_EACH_FUEL))
            return false;
        Datum *elements = arena_array(machine->arena, Datum, snapshot.element_count);
        for (size_t i = 0; i < snapshot.element_count; i++)
            elements[i] = *view_element(datum.view, i);
        snapshot.elements = elements;
    }
    vec_push(machine->arena, list, snapshot);
    return true;
}

// Freeing

static bool free_view(Machine *machine, const Op *op, const View *view) {
    if (!view->is_whole && machine->semantics.is_input)
        return stop(machine, ENDING_UNDEFINED, op, "frees a view rather than an allocation");
    return object_release(machine, op, view->object, 1);
}

bool execute_dealloc(Machine *machine, const Op *op) {
    const View *view = need_view(machine, op, 0);
    return view && free_view(machine, op, view);
}

bool execute_realloc(Machine *machine, const Op *op) {
    const View *source = need_live_view(machine, op, 0);
    int64_t size = 0;
    if (!source || (op->operands.count > 1 && !need_number(machine, op, 1, &size)))
        return false;
    if (size < 0)
        return stop(machine, ENDING_UNDEFINED, op, "has a negative size");
    // It may keep the buffer in place, which the caller would see and a clone would share.
    machine->behaviour.is_one_of_many |=
        source->object->origin == ORIGIN_ARGUMENT || source->object->is_cloned;
    const View *target = buffer_new(machine, op, op_result(op, 0)->type, &size, ORIGIN_HEAP);
    return target && copy_elements(machine, op, source, target) && free_view(machine, op, source) &&
           give_buffer(machine, op, target);
}

// Frees each distinct allocation whose condition holds, unless a retained buffer aliases it. That
// buffer's result then says that it has become the owner.
bool execute_dealloc_if(Machine *machine, const Op *op) {
    size_t count = (op->operands.count - op->results.count) / 2;
    if (!spend(machine, op, count * op->operands.count / CELLS_FOR_EACH_FUEL))
        return false;
    for (size_t i = 0; i < op->results.count; i++)
        give(machine, op, i, datum_of(0));
    for (size_t i = 0; i < count; i++) {
        int64_t is_owned;
        if (!need_number(machine, op, count + i, &is_owned))
            return false;
        if (!is_owned)
            continue;
        const View *view = need_view(machine, op, i);
        if (!view)
            return false;
        bool is_spared = false;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_spared |= operand_of(machine, op, count + earlier).bits &&
                         operand_of(machine, op, earlier).view->object == view->object;
        for (size_t kept = 0; kept < op->results.count; kept++) {
            const Object *retained = object_of(operand_of(machine, op, 2 * count + kept));
            if (retained == view->object)
                is_spared = give(machine, op, kept, datum_of(-1));
            else if (retained && retained->is_cloned && view->object->is_cloned)
                machine->behaviour.is_one_of_many = true; // they may share their memory
        }
        if (!is_spared && !free_view(machine, op, view))
            return false;
    }
    return true;
}
