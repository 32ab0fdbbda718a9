// Strided views of an allocation: their layouts, and the ops that make or measure one.
#include "interp/machine.h"

#include "support/text.h"

#include <stdlib.h>

// Sizes, strides and offsets stay below this, so that no product or sum of a few overflows.
enum { MAX_EXTENT = 1 << 20 };

static bool is_modest(int64_t number) {
    return number > -MAX_EXTENT && number < MAX_EXTENT;
}

// Layouts

typedef struct {
    bool is_modelled, is_identity;
    int64_t offset, strides[MAX_RANK]; // or DYNAMIC_SIZE
} Layout;

// Reads a number or a `?`, and the separators after it.
static int64_t take_extent(const char **at) {
    char *end;
    int64_t number = strtoll(*at, &end, 10);
    *at = end + (*end == '?');
    *at += strspn(*at, ", ");
    return *end == '?' ? DYNAMIC_SIZE : number;
}

static bool read_strided(const Type *type, Layout *layout) {
    if (!string_starts_with(type->layout, "strided<["))
        return false;
    const char *at = type->layout + strlen("strided<[");
    for (size_t i = 0; i < type->rank; i++)
        layout->strides[i] = take_extent(&at);
    if (!string_starts_with(at, "], offset: "))
        return string_equal(at, "]>");
    at += strlen("], offset: ");
    layout->offset = take_extent(&at);
    return string_equal(at, ">");
}

static const Layout *layout_of(Machine *machine, const Type *type) {
    static const Layout unknown = {0}, identity = {.is_modelled = true, .is_identity = true};
    if (type->kind != TYPE_MEMREF || type->rank > MAX_RANK || !type_is_scalar(type->element))
        return &unknown;
    if (!type->layout)
        return &identity;
    Layout *layout = map_get(&machine->layouts, KEY_OF(type));
    if (!layout) {
        layout = arena_make(machine->arena, Layout);
        layout->is_modelled = read_strided(type, layout);
        map_put(machine->arena, &machine->layouts, KEY_OF(type), layout);
    }
    return layout;
}

static bool agrees(int64_t declared, int64_t actual) {
    return declared == DYNAMIC_SIZE || declared == actual;
}

static bool view_has_type(const View *view, const Type *type, const Layout *layout) {
    int64_t row = 1;
    for (size_t i = view->rank; i-- > 0; row *= view->sizes[i])
        if (!agrees(type->shape[i], view->sizes[i]) ||
            (view->sizes[i] > 1 && row > 0 &&
             !agrees(layout->is_identity ? row : layout->strides[i], view->strides[i])))
            return false;
    return agrees(layout->offset, view->offset);
}

// Views

size_t view_element_count(const View *view) {
    size_t count = 1;
    for (size_t i = 0; i < view->rank; i++)
        count *= (size_t)view->sizes[i];
    return count;
}

Datum *view_element(const View *view, size_t place) {
    int64_t cell = view->offset;
    for (size_t i = view->rank; i-- > 1; place /= (size_t)view->sizes[i])
        cell += (int64_t)(place % (size_t)view->sizes[i]) * view->strides[i];
    return &view->object->cells[cell + (view->rank ? (int64_t)place * view->strides[0] : 0)];
}

// The first cell that a view reaches and the one past the last. False when it is too large.
static bool measure(const View *view, int64_t *first, int64_t *end) {
    int64_t count = 1;
    bool is_empty = false;
    *first = *end = view->offset;
    for (size_t i = 0; i < view->rank; i++) {
        if (!is_modest(view->sizes[i]) || !is_modest(view->strides[i]) ||
            !is_modest(count *= view->sizes[i] ? view->sizes[i] : 1))
            return false;
        is_empty |= view->sizes[i] == 0;
        *(view->strides[i] < 0 ? first : end) += (view->sizes[i] - 1) * view->strides[i];
    }
    *first = is_empty ? 0 : *first;
    *end = is_empty ? 0 : *end + 1;
    return true;
}

const View *buffer_new(Machine *machine, const Op *op, const Type *type,
                       const int64_t *dynamic_sizes, Origin origin) {
    const Layout *layout = layout_of(machine, type);
    View view = {.is_whole = true, .rank = layout->is_modelled ? type->rank : 0};
    view.offset = layout->offset == DYNAMIC_SIZE ? 0 : layout->offset;
    for (size_t i = 0; i < view.rank; i++)
        view.sizes[i] = type->shape[i] == DYNAMIC_SIZE ? *dynamic_sizes++ : type->shape[i];
    bool is_modelled = layout->is_modelled && is_modest(view.offset);
    int64_t row = 1, first, end;
    for (size_t i = view.rank; is_modelled && i-- > 0;) {
        bool is_free = layout->is_identity || layout->strides[i] == DYNAMIC_SIZE;
        view.strides[i] = is_free ? row : layout->strides[i];
        is_modelled =
            is_modest(view.sizes[i]) && is_modest(view.strides[i]) && view.strides[i] >= row;
        row = is_modelled ? view.sizes[i] * view.strides[i] : 0;
    }
    if (!is_modelled || !measure(&view, &first, &end) || first < 0) {
        stop_unmodelled(machine, op);
        return NULL;
    }
    if (!spend(machine, op, 2 + (size_t)end / CELLS_FOR_EACH_FUEL))
        return NULL;
    view.object = object_new(machine, op, origin);
    view.object->cell_count = (size_t)end;
    view.object->cells = arena_array(machine->arena, Datum, view.object->cell_count);
    return memcpy(arena_make(machine->arena, View), &view, sizeof view);
}

// Every view lies within its allocation, so an access need only check its indices.
static bool give_view(Machine *machine, const Op *op, const View *view) {
    int64_t first, end;
    if (!is_modest(view->offset) || !measure(view, &first, &end))
        return stop_unmodelled(machine, op);
    if (first < 0 || end > (int64_t)view->object->cell_count)
        return stop(machine, ENDING_UNMODELLED, op, "reaches outside its allocation");
    const View *copy = memcpy(arena_make(machine->arena, View), view, sizeof *view);
    return give(machine, op, 0, (Datum){DATUM_BUFFER, .view = copy});
}

// Whether the op's operands are all fit to compute with. If not, `*goes_on` is the op's outcome.
static bool has_view(Machine *machine, const Op *op, bool *goes_on) {
    for (size_t i = 0; i < op->operands.count; i++) {
        DatumKind kind = operand_of(machine, op, i).kind;
        if (kind == (i ? DATUM_BITS : DATUM_BUFFER))
            continue;
        *goes_on = kind == DATUM_POISON ? doubt(machine, op, "depends on poison")
                                        : stop_unmodelled(machine, op);
        return false;
    }
    return true;
}

// A clone need not lie in memory as its source does.
static void note_layout_seen(Machine *machine, const View *view) {
    machine->behaviour.is_one_of_many |= view->object->is_cloned;
}

bool execute_buffer_cast(Machine *machine, const Op *op) {
    const Type *type = op_result(op, 0)->type;
    const Layout *layout = layout_of(machine, type);
    bool goes_on;
    if (!layout->is_modelled)
        return stop_unmodelled(machine, op);
    if (!has_view(machine, op, &goes_on))
        return goes_on;
    Datum source = operand_of(machine, op, 0);
    if (view_has_type(source.view, type, layout))
        return give(machine, op, 0, source);
    note_layout_seen(machine, source.view);
    return doubt(machine, op, "casts a buffer to a shape that it does not have");
}

bool execute_dim(Machine *machine, const Op *op) {
    bool goes_on;
    if (!has_view(machine, op, &goes_on))
        return goes_on;
    const View *view = operand_of(machine, op, 0).view;
    uint64_t dimension = (uint64_t)operand_of(machine, op, 1).bits;
    return dimension < view->rank ? give(machine, op, 0, datum_of(view->sizes[dimension]))
                                  : doubt(machine, op, "asks for a dimension beyond the rank");
}

bool execute_metadata(Machine *machine, const Op *op) {
    bool goes_on;
    if (!has_view(machine, op, &goes_on))
        return goes_on;
    const View *view = operand_of(machine, op, 0).view;
    if (op->kind == OP_ALIGNED_POINTER)
        return give(machine, op, 0, (Datum){DATUM_ADDRESS, .object = view->object});
    for (size_t i = 1; i < op->results.count; i++)
        if (op_result(op, i)->first_use)
            note_layout_seen(machine, view);
    give(machine, op, 1, datum_of(view->offset));
    for (size_t i = 0; i < view->rank; i++) {
        give(machine, op, 2 + i, datum_of(view->sizes[i]));
        give(machine, op, 2 + view->rank + i, datum_of(view->strides[i]));
    }
    View *base = arena_make(machine->arena, View);
    *base = (View){.object = view->object, .is_whole = true};
    return give(machine, op, 0, (Datum){DATUM_BUFFER, .view = base});
}

// Slices

enum { OFFSETS, SIZES, STRIDES, SLICE_PARTS };

typedef struct {
    size_t counts[SLICE_PARTS];
    int64_t parts[SLICE_PARTS][MAX_RANK];
} Slice;

// As the op's properties give it, with DYNAMIC_SIZE for what its operands do.
static const Slice *static_slice(Machine *machine, const Op *op) {
    static const char *const names[] = {"static_offsets", "static_sizes", "static_strides"};
    if (machine->decoded[op->id])
        return machine->decoded[op->id];
    Slice *slice = arena_make(machine->arena, Slice);
    for (size_t part = 0; part < SLICE_PARTS; part++) {
        const Attribute *array = op_attribute(op, names[part]);
        if (!array || !array->value || !string_starts_with(array->value, "array<i64"))
            return NULL;
        const char *at = array->value + strlen("array<i64");
        for (at += strspn(at, ": "); *at != '>';) {
            if (slice->counts[part] == MAX_RANK)
                return NULL;
            slice->parts[part][slice->counts[part]++] = take_extent(&at);
        }
    }
    return machine->decoded[op->id] = slice;
}

static bool read_slice(Machine *machine, const Op *op, Slice *slice) {
    const Slice *fixed = static_slice(machine, op);
    if (!fixed || !layout_of(machine, op_result(op, 0)->type)->is_modelled)
        return stop_unmodelled(machine, op);
    *slice = *fixed;
    size_t operand = 1;
    for (size_t part = 0; part < SLICE_PARTS; part++)
        for (size_t i = 0; i < slice->counts[part]; i++) {
            int64_t *number = &slice->parts[part][i];
            if (*number == DYNAMIC_SIZE && operand < op->operands.count)
                *number = operand_of(machine, op, operand++).bits;
            if (!is_modest(*number) || (part == SIZES && *number < 0))
                return stop_unmodelled(machine, op);
        }
    return true;
}

bool execute_reinterpret_cast(Machine *machine, const Op *op) {
    bool goes_on = false;
    Slice slice;
    if (!has_view(machine, op, &goes_on) || !read_slice(machine, op, &slice))
        return goes_on;
    const Type *type = op_result(op, 0)->type;
    const View *source = operand_of(machine, op, 0).view;
    View view = {.object = source->object, .rank = type->rank};
    note_layout_seen(machine, source);
    view.offset = slice.parts[OFFSETS][0];
    memcpy(view.sizes, slice.parts[SIZES], sizeof view.sizes);
    memcpy(view.strides, slice.parts[STRIDES], sizeof view.strides);
    return give_view(machine, op, &view) &&
           (view_has_type(&view, type, layout_of(machine, type)) ||
            doubt(machine, op, "gives a buffer a shape that its type does not have"));
}

bool execute_subview(Machine *machine, const Op *op) {
    bool goes_on = false;
    Slice slice;
    if (!has_view(machine, op, &goes_on) || !read_slice(machine, op, &slice))
        return goes_on;
    const Type *type = op_result(op, 0)->type;
    const View *source = operand_of(machine, op, 0).view;
    View view = {.object = source->object, .offset = source->offset};
    for (size_t i = 0; i < source->rank; i++) {
        int64_t first = slice.parts[OFFSETS][i], size = slice.parts[SIZES][i];
        int64_t stride = slice.parts[STRIDES][i], last = first + (size - 1) * stride;
        if (first < 0 || first + (size > 0) > source->sizes[i] ||
            (size > 0 && (last < 0 || last >= source->sizes[i])))
            return doubt(machine, op, "is out of bounds");
        view.offset += first * source->strides[i];
        // The result's type may leave out dimensions of size 1.
        bool must_drop_more = source->rank - i > type->rank - view.rank;
        if (view.rank == type->rank ||
            (must_drop_more && static_slice(machine, op)->parts[SIZES][i] == 1 &&
             type->shape[view.rank] != 1))
            continue;
        const Layout *layout = layout_of(machine, type);
        bool is_declared = size == 1 && !layout->is_identity && layout->strides[view.rank] >= 0;
        view.strides[view.rank] =
            is_declared ? layout->strides[view.rank] : stride * source->strides[i];
        view.sizes[view.rank++] = size;
    }
    return give_view(machine, op, &view);
}
