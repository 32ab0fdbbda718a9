// Mutations on memory. Most make a pair of accesses that touch the same bytes, or nearly do.
#include "mutators/llvm/builders.h"

FEATURE(LLVM_MEMORY, .when_generating = 45, .when_mutating = 60, .is_for_llvm_ir = true);

static Span pick_object(Mutation *m, Place place) {
    const Type *scalar = pick_machine_type(m);
    return span_pick(m, place, chance(m, 50) ? scalar : pick_held_type(m, scalar));
}

static void add_part_load(Mutation *m, Place place, Span span) {
    const Type *type = pick_access_type(m, span);
    Value *value = span_load(place, span_part(m, place, span, type), type);
    if (chance(m, 20))
        change_promises(m, value->op);
    want_returned(m, value);
}

static void add_part_store(Mutation *m, Place place, Span span) {
    const Type *type = pick_access_type(m, span);
    Span part = span_part(m, place, span, type);
    bool updates = type_is_scalar(type) && chance(m, 30);
    span_store(place, part,
               updates ? combine(m, place, span_load(place, part, type), hole(m, type))
                       : hole(m, type));
}

// From one pointer for a fixed or a variable number of bytes.
typedef struct {
    int64_t most;
    Value *size;
} Extent;

static Extent pick_extent(Mutation *m, Place place, int64_t room) {
    int64_t most = chance(m, 50) ? room : between(m, chance(m, 95), room);
    return (Extent){most, chance(m, 20)
                              ? convert(m, place, index_below(m, place, most + 1), type_i64)
                              : build_constant(place, type_i64, most)};
}

static Value *pick_start(Mutation *m, Place place, Span span, Extent extent) {
    int64_t offset = chance(m, 50) ? 0 : between(m, 0, span.size - extent.most);
    return span_element(m, place, span, type_i8, (GepIndex){.number = offset}).pointer;
}

static void add_fill(Mutation *m, Place place, Span target) {
    Extent extent = pick_extent(m, place, target.size);
    add_bulk_op(place, OP_LLVM_MEMSET, pick_start(m, place, target, extent), hole(m, type_i8),
                extent.size);
}

static void add_copy(Mutation *m, Place place, Span target, Span source) {
    Extent extent = pick_extent(m, place, target.size < source.size ? target.size : source.size);
    OpKind kind =
        target.pointer == source.pointer || chance(m, 25) ? OP_LLVM_MEMMOVE : OP_LLVM_MEMCPY;
    Value *to = pick_start(m, place, target, extent);
    add_bulk_op(place, kind, to, pick_start(m, place, source, extent), extent.size);
}

static void add_any_access(Mutation *m, Place place, Span span) {
    size_t choice = span.is_constant ? 0 : rng_below(m->rng, 10);
    if (choice < 3)
        add_part_load(m, place, span);
    else if (choice < 7)
        add_part_store(m, place, span);
    else if (choice < 8)
        add_fill(m, place, span);
    else if (choice < 9)
        add_copy(m, place, span, pick_object(m, place));
    else
        add_copy(m, place, pick_object(m, place), span);
}

static bool mutate_llvm_access(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    Span span = pick_object(m, place);
    for (int count = ONE_OF(m, int, 1, 1, 2, 3); count > 0; count--)
        add_any_access(m, place, span);
    span_observe(m, chance(m, 60) ? place : place_before(anchor->block->last), span);
    return true;
}

MUTATION(llvm_access, "load, store, fill or copy parts of an object", .weight = 24,
         FEATURES(LLVM_MEMORY));

static bool is_access(Mutation *m, const Op *op) {
    return (op->kind == OP_LLVM_LOAD || op->kind == OP_LLVM_STORE) && is_movable(m, op);
}

static bool mutate_llvm_access_again(Mutation *m) {
    Op *access = pick_op(m, is_access);
    Span span = access ? span_at(vec_last(&access->operands)->value) : (Span){0};
    if (!span.size || span.size > INT16_MAX)
        return false;
    Op *anchor = chance(m, 50) ? pick_op_in(m, op_function(access), is_anchor)
                               : ONE_OF(m, Op *, access, access->next, access->block->last);
    if (!is_anchor(m, anchor) ||
        !value_dominates(&m->dominance, span.pointer, place_before(anchor)))
        anchor = access;
    add_any_access(m, place_before(anchor), span);
    return true;
}

MUTATION(llvm_access_again, "access what a load or a store accesses, before it or after",
         .weight = 14, .is_detail = true, FEATURES(LLVM_MEMORY));

static bool may_spill(Mutation *m UNUSED, const Use *use) {
    const Type *type = use->value->type;
    return type->size && !type_is_packed_vector(type) && type->size <= 32 &&
           type_lane(type) != type_index && type->kind != TYPE_MEMREF && op_function(use->user);
}

static bool mutate_llvm_spill(Mutation *m) {
    Use *use = pick_use(m, NULL, may_spill);
    if (!use)
        return false;
    Place place = place_for_operands(use->user);
    const Type *type = use->value->type;
    bool is_whole_bytes = type_is_scalar(type) && type->width == 8 * type->size && type->size <= 8;
    const Type *held = is_whole_bytes ? pick_held_type(m, type) : type;
    Span object = chance(m, 50) ? span_make(m, place, held) : span_pick(m, place, held);
    Span part = span_part(m, place, object, type);
    span_store(place, part, use->value);
    if (chance(m, 35))
        add_any_access(m, place, chance(m, 60) ? object : pick_object(m, place));
    if (chance(m, 25)) {
        Span copy = span_make(m, place, type);
        add_bulk_op(place, OP_LLVM_MEMCPY, copy.pointer, part.pointer,
                    build_constant(place, type_i64, part.size));
        part = copy;
    }
    Value *loaded = span_load(place, part, type);
    if (chance(m, 30))
        change_promises(m, loaded->op);
    use_set(use, loaded);
    return true;
}

MUTATION(llvm_spill, "send an operand through memory", .weight = 14, FEATURES(LLVM_MEMORY));

static bool mutate_llvm_table(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    const Type *type = pick_machine_type(m);
    int64_t length = ONE_OF(m, int64_t, 2, 3, 4, 4, 8);
    Span table = span_of_constants(m, place, llvm_array_type(m->program, type, length));
    Value *index =
        chance(m, 75) ? index_below(m, place, length) : variable(m, place, pick_integer_type(m));
    Value *entry =
        span_load(place, span_element(m, place, table, type, (GepIndex){index, 0}), type);
    want_returned(m, chance(m, 50) ? formula_test(m, place, pick_formula(m, 1), VALUES(entry))
                                   : entry);
    return true;
}

MUTATION(llvm_table, "look a value up in a constant array", .weight = 4, FEATURES(LLVM_MEMORY));

// Of two addresses, mostly within one object.
static Value *add_pointer_test(Mutation *m, Place place, Value *one, Value *other) {
    if (chance(m, 25)) {
        Value *left = build_value(place, OP_LLVM_PTRTOINT, VALUES(one), type_i64);
        Value *right = build_value(place, OP_LLVM_PTRTOINT, VALUES(other), type_i64);
        return build_value(place, OP_LLVM_SUB, VALUES(left, right), type_i64);
    }
    if (chance(m, 20))
        other = build_value(place, OP_LLVM_ZERO, NO_VALUES, one->type);
    Value *holds = build_value(place, OP_LLVM_ICMP, VALUES(one, other), type_i1);
    holds->op->immediate = ONE_OF(m, IntPredicate, INT_EQ, INT_EQ, INT_NE, INT_ULT, INT_UGE);
    return holds;
}

static bool mutate_llvm_pointers(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    const Type *type = pick_machine_type(m), *held = llvm_array_type(m->program, type, 4);
    Span first = span_pick(m, place, held),
         second = chance(m, 55) ? first : span_pick(m, place, held);
    Span one = span_part(m, place, first, type), other = span_part(m, place, second, type);
    Value *test = chance(m, 50) ? add_pointer_test(m, place, one.pointer, other.pointer) : NULL;
    if (test && (test->type != type_i1 || chance(m, 50))) {
        want_returned(m, test);
        return true;
    }
    Span chosen = one.alignment < other.alignment ? one : other;
    chosen.pointer =
        select_between(place, test ? test : hole(m, type_i1), one.pointer, other.pointer);
    add_any_access(m, place, chosen);
    span_observe(m, place, first);
    return true;
}

MUTATION(llvm_pointers, "compare two addresses, or access either of them", .weight = 8,
         FEATURES(LLVM_MEMORY));

// An object that lives only between its markers, and so starts afresh in each round of a loop.
static bool mutate_llvm_temporary(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor), start = place_at_start(op_entry(op_function(anchor), 0));
    Span source = pick_object(m, place);
    const Type *held = llvm_array_type(m->program, type_i8, source.size);
    Span temporary = {llvm_build_alloca(start, held, build_constant(start, type_i32, 1), 8),
                      source.size, 8, source.held, false};
    bool is_marked = may_add(m, OP_LLVM_LIFETIME_START) && chance(m, 60);
    if (is_marked)
        build_op(place, OP_LLVM_LIFETIME_START, VALUES(temporary.pointer), NO_TYPES);
    Value *size = build_constant(place, type_i64, source.size);
    add_bulk_op(place, OP_LLVM_MEMCPY, temporary.pointer, source.pointer, size);
    for (int count = ONE_OF(m, int, 0, 1, 1, 2); count > 0; count--)
        add_any_access(m, place, chance(m, 50) ? temporary : source);
    if (chance(m, 50))
        add_copy(m, place, pick_object(m, place), temporary);
    else
        span_observe(m, place, temporary);
    if (is_marked)
        build_op(place, OP_LLVM_LIFETIME_END, VALUES(temporary.pointer), NO_TYPES);
    return true;
}

MUTATION(llvm_temporary, "work on a copy of an object, with lifetime markers", .weight = 6,
         FEATURES(LLVM_MEMORY));

static bool mutate_llvm_aggregate(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    const Type *type = pick_held_type(m, pick_machine_type(m));
    if (!anchor || type_is_scalar(type))
        return false;
    Place place = place_before(anchor);
    Value *aggregate = chance(m, 50) ? span_load(place, span_pick(m, place, type), type)
                                     : llvm_value_make(m, place, type);
    const Type *field = llvm_type_at(type, INTEGERS(1));
    if (chance(m, 60))
        aggregate = llvm_build_insert(place, aggregate, hole(m, field), INTEGERS(1));
    if (chance(m, 50)) {
        want_used(m, aggregate);
        return true;
    }
    Span target = span_pick(m, place, type);
    span_store(place, target, aggregate);
    span_observe(m, place, target);
    return true;
}

MUTATION(llvm_aggregate, "build, load or store a struct or an array as a whole", .weight = 4,
         FEATURES(LLVM_MEMORY));
