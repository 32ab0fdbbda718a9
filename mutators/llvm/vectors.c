// Vectors, and the lanes of scalar code from which the SLP vectorizer makes them.
#include "mutators/llvm/builders.h"

FEATURE(LLVM_VECTORS, .when_generating = 25, .when_mutating = 35, .is_for_llvm_ir = true);

const Type *pick_vector_type(Mutation *m, const Type *scalar) {
    return llvm_vector_type(m->program, scalar,
                            ONE_OF(m, int64_t, 2, 2, 2, 2, 4, 4, 4, 4, 3, 8, 1));
}

static int64_t length_of(const Value *vector) {
    return vector->type->shape[0];
}

static Value *insert_lane(Place place, Value *vector, Value *value, int64_t lane) {
    return build_value(place, OP_LLVM_INSERTELEMENT,
                       VALUES(vector, value, build_constant(place, type_i32, lane)), vector->type);
}

static Value *extract_lane(Place place, Value *vector, int64_t lane) {
    return build_value(place, OP_LLVM_EXTRACTELEMENT,
                       VALUES(vector, build_constant(place, type_i32, lane)),
                       vector->type->element);
}

static Value *poison_of(Place place, const Type *type) {
    return build_value(place, OP_LLVM_POISON, NO_VALUES, type);
}

// Whether its lanes lie in memory as the elements of an array do.
static bool has_whole_bytes(const Type *type) {
    const Type *scalar = type_lane(type);
    return scalar->width == 8 * scalar->size && scalar->size <= 8 && type->size <= 64;
}

Value *vector_splat(Mutation *m, Place place, Value *scalar, const Type *type) {
    IntegerList zeros = {0};
    for (int64_t lane = 0; lane < type->shape[0]; lane++)
        vec_push(m->scratch, &zeros, 0);
    Value *rest = poison_of(place, type);
    return llvm_build_shuffle(place, insert_lane(place, rest, scalar, 0), rest, zeros);
}

Value *vector_make(Mutation *m, Place place, const Type *type) {
    if (chance(m, 25) || type->shape[0] > 16)
        return uneven_vector(m, place, type, pick_bits(m, type->element));
    if (chance(m, 25) && has_whole_bytes(type)) {
        int64_t length = (int64_t)(type->size / type->element->size);
        return span_load(
            place, span_pick(m, place, llvm_array_type(m->program, type->element, length)), type);
    }
    Value *scalar = value_variable(m, place, type->element);
    if (chance(m, 50))
        return insert_lane(place, uneven_vector(m, place, type, pick_bits(m, type->element)),
                           scalar, between(m, 0, type->shape[0] - 1));
    return vector_splat(m, place, scalar, type);
}

// Steps from one vector to another

static int64_t pick_source_lane(Mutation *m, size_t pattern, int64_t lane, int64_t length) {
    switch (pattern) {
    case 0: return lane % length + (chance(m, 50) ? length : 0); // a blend
    case 1: return length - 1 - lane % length;
    case 2: return (lane / 2) % length + lane % 2 * length; // interleaved
    case 3: return lane % (2 * length);
    case 4: return (lane + 1) % (2 * length);
    default: return between(m, 0, 2 * length - 1);
    }
}

IntegerList pick_shuffle_mask(Mutation *m, int64_t from, int64_t to) {
    size_t pattern = rng_below(m->rng, 7);
    unsigned poison_percent = ONE_OF(m, unsigned, 0, 0, 25);
    IntegerList mask = {0};
    for (int64_t lane = 0; lane < to; lane++) {
        int64_t source = chance(m, poison_percent) ? -1 : pick_source_lane(m, pattern, lane, from);
        vec_push(m->scratch, &mask, source);
    }
    return mask;
}

static Value *add_shuffle(Mutation *m, Place place, Value *vector) {
    int64_t length = length_of(vector);
    Value *other = chance(m, 25) ? vector : variable(m, place, vector->type);
    int64_t result_length = chance(m, 70) ? length : ONE_OF(m, int64_t, 2, 4, 8);
    return llvm_build_shuffle(place, vector, other, pick_shuffle_mask(m, length, result_length));
}

// The same formula on both sides of a shuffle, or the same shuffle on each input of a formula.
static Value *add_shuffled_formulas(Mutation *m, Place place, Value *vector) {
    Formula formula = pick_formula(m, 1);
    formula.stray_percent = 12;
    ValueList inputs = pick_inputs(m, place, vector);
    IntegerList mask = pick_shuffle_mask(m, length_of(vector), length_of(vector));
    if (chance(m, 50)) {
        Value *one = formula_build(m, place, formula, inputs);
        inputs = chance(m, 50) ? values_reversed(m, inputs) : inputs;
        return llvm_build_shuffle(place, one, formula_build(m, place, formula, inputs), mask);
    }
    FOR_EACH (int64_t, source, mask)
        mask.items[source_at] = source % length_of(vector);
    FOR_EACH (Value *, input, inputs)
        inputs.items[input_at] =
            llvm_build_shuffle(place, input, poison_of(place, input->type), mask);
    return formula_build(m, place, formula, inputs);
}

static Value *pick_lane(Mutation *m, Place place, const Value *vector) {
    return chance(m, 80) ? build_constant(place, type_i32, between(m, 0, length_of(vector) - 1))
                         : index_below(m, place, length_of(vector));
}

static Value *add_lane_update(Mutation *m, Place place, Value *vector) {
    const Type *scalar = vector->type->element;
    Value *source = chance(m, 50) ? vector : variable(m, place, vector->type);
    Value *value = build_value(place, OP_LLVM_EXTRACTELEMENT,
                               VALUES(source, pick_lane(m, place, source)), scalar);
    value = add_formula(m, place, value, ONE_OF(m, int, 0, 1, 1));
    return build_value(place, OP_LLVM_INSERTELEMENT,
                       VALUES(vector, value, pick_lane(m, place, vector)), vector->type);
}

static Value *add_vector_cast(Mutation *m, Place place, Value *vector) {
    const Type *scalar = pick_machine_type(m);
    int64_t bits = length_of(vector) * vector->type->element->width, length = bits / scalar->width;
    if (chance(m, 50) && bits % scalar->width == 0 && length <= 16)
        return build_value(place, OP_LLVM_BITCAST, VALUES(vector),
                           llvm_vector_type(m->program, scalar, length));
    return convert(m, place, vector, with_lane(m, vector->type, scalar));
}

static Value *add_vector_step(Mutation *m, Place place, Value *vector) {
    switch (rng_below(m->rng, 8)) {
    case 0:
    case 1: return add_shuffle(m, place, vector);
    case 2:
    case 3: return add_shuffled_formulas(m, place, vector);
    case 4: return add_lane_update(m, place, vector);
    case 5: return add_vector_cast(m, place, vector);
    default: return add_formula(m, place, vector, ONE_OF(m, int, 1, 1, 2));
    }
}

// Ends of a vector

static Value *add_reduction(Mutation *m, Place place, Value *vector) {
    const Type *scalar = vector->type->element;
    if (scalar->kind == TYPE_FLOAT)
        return build_value(place, OP_LLVM_REDUCE_FADD, VALUES(hole(m, scalar), vector), scalar);
    if (chance(m, 30))
        vector = formula_test(m, place, pick_formula(m, 1), VALUES(vector));
    if (vector->type->element == type_i1 && chance(m, 40))
        return build_value(place, OP_LLVM_BITCAST, VALUES(vector),
                           type_integer(m->program, length_of(vector)));
    OpKind kind =
        ONE_OF(m, OpKind, OP_LLVM_REDUCE_ADD, OP_LLVM_REDUCE_ADD, OP_LLVM_REDUCE_MUL,
               OP_LLVM_REDUCE_AND, OP_LLVM_REDUCE_OR, OP_LLVM_REDUCE_XOR, OP_LLVM_REDUCE_SMIN,
               OP_LLVM_REDUCE_SMAX, OP_LLVM_REDUCE_UMIN, OP_LLVM_REDUCE_UMAX);
    return build_value(place, kind, VALUES(vector), vector->type->element);
}

static void add_masked_access(Mutation *m, Place place, Value *vector) {
    const Type *type = vector->type, *mask_type = with_lane(m, type, type_i1);
    Span span = span_pick(m, place, llvm_array_type(m->program, type->element, length_of(vector)));
    Value *mask = chance(m, 50) ? uneven_vector(m, place, mask_type, -1)
                                : formula_test(m, place, pick_formula(m, 1), VALUES(vector));
    bool loads = chance(m, 50);
    Op *access =
        loads
            ? build_op(place, OP_LLVM_MASKED_LOAD, VALUES(span.pointer, mask, vector), TYPES(type))
            : build_op(place, OP_LLVM_MASKED_STORE, VALUES(vector, span.pointer, mask), NO_TYPES);
    llvm_set_alignment(access, 1);
    if (loads)
        want_returned(m, op_result(access, 0));
    else
        span_observe(m, place, span);
}

static bool mutate_llvm_vector(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    Value *vector = variable(m, place, pick_vector_type(m, pick_machine_type(m)));
    for (int steps = ONE_OF(m, int, 1, 1, 2, 2, 3); steps > 0; steps--)
        vector = add_vector_step(m, place, vector);
    if (chance(m, 10) && has_whole_bytes(vector->type))
        add_masked_access(m, place, vector);
    else if (chance(m, 50))
        want_returned(m, vector);
    else if (chance(m, 50))
        want_returned(m, add_reduction(m, place, vector));
    else
        want_returned(m, build_value(place, OP_LLVM_EXTRACTELEMENT,
                                     VALUES(vector, pick_lane(m, place, vector)),
                                     vector->type->element));
    return true;
}

MUTATION(llvm_vector, "compute with vectors: shuffles, lanes, casts, masks and reductions",
         .weight = 40, FEATURES(LLVM_VECTORS));

static bool has_vector(Mutation *m UNUSED, const Use *use) {
    const Type *type = use->value->type;
    return type->kind == TYPE_VECTOR && type->rank == 1 && type_is_scalar(type->element) &&
           type->shape[0] <= 16 && op_function(use->user);
}

static bool mutate_llvm_vector_operand(Mutation *m) {
    Use *use = pick_use(m, NULL, has_vector);
    if (!use)
        return false;
    Place place = place_for_operands(use->user);
    use_set(use, (chance(m, 60) ? add_shuffled_formulas : add_lane_update)(m, place, use->value));
    return true;
}

MUTATION(llvm_vector_operand, "shuffle a vector operand, or change one of its lanes", .weight = 10,
         .is_detail = true, FEATURES(LLVM_VECTORS));

// Lanes of scalar code

// One input of the formula, for each lane: neighbours in memory, the lanes of a vector, or scalars.
static ValueList pick_column(Mutation *m, Place place, const Type *type, int64_t count) {
    size_t source = rng_below(m->rng, 6);
    const Type *loaded = source < 3 && chance(m, 30) ? pick_machine_type(m) : type;
    Span span = {0};
    if (source < 3)
        span = span_pick(m, place, llvm_array_type(m->program, loaded, count));
    Value *shared = source == 3   ? variable(m, place, llvm_vector_type(m->program, type, count))
                    : source == 4 ? variable(m, place, type)
                                  : NULL;
    size_t order = ONE_OF(m, size_t, 3, 3, 3, 3, 1, 4, 5);
    uint64_t cast_seed = rng_next(m->rng);
    ValueList column = {0};
    for (int64_t lane = 0; lane < count; lane++) {
        int64_t at = pick_source_lane(m, order, lane, count) % count;
        Value *value = shared;
        if (source < 3)
            value = span_load(place, span_element(m, place, span, loaded, (GepIndex){.number = at}),
                              loaded);
        else if (source == 3)
            value = extract_lane(place, shared, at);
        else if (source == 5)
            value = value_pick(m, place, type);
        Mutation alike = *m;
        alike.rng = &(Rng){cast_seed};
        vec_push(m->scratch, &column, convert(&alike, place, value, type));
    }
    return column;
}

static void store_lanes(Mutation *m, Place place, ValueList lanes) {
    const Type *type = chance(m, 70) ? lanes.items[0]->type : pick_machine_type(m);
    Span span = span_pick(m, place, llvm_array_type(m->program, type, (int64_t)lanes.count));
    FOR_EACH (Value *, lane, lanes) {
        Span element = span_element(m, place, span, type, (GepIndex){.number = (int64_t)lane_at});
        span_store(place, element, convert(m, place, lane, type));
    }
    span_observe(m, place, span);
}

static Value *gather_lanes(Mutation *m, Place place, ValueList lanes) {
    Value *vector =
        poison_of(place, llvm_vector_type(m->program, lanes.items[0]->type, (int64_t)lanes.count));
    FOR_EACH (Value *, lane, lanes)
        vector = insert_lane(place, vector, lane, (int64_t)lane_at);
    return vector;
}

// A lane may come twice, and a test of each lane may be joined by selects.
static Value *reduce_lanes(Mutation *m, Place place, ValueList lanes) {
    Formula test = pick_formula(m, 1);
    bool tests = chance(m, 25), joins_by_select = tests && chance(m, 50);
    OpKind kind = tests ? ONE_OF(m, OpKind, OP_LLVM_AND, OP_LLVM_OR)
                        : pick_reducing_kind(m, lanes.items[0]->type);
    for (int repeats = ONE_OF(m, int, 0, 0, 1, 2); repeats > 0; repeats--) {
        Value *again = rng_pick(m->rng, lanes);
        vec_push(m->scratch, &lanes, again);
    }
    Value *so_far = NULL;
    FOR_EACH (Value *, lane, lanes) {
        Value *value = tests ? formula_test(m, place, test, VALUES(lane)) : lane;
        if (!so_far)
            so_far = value;
        else if (!joins_by_select)
            so_far = add_reducing_step(m, place, kind, so_far, value);
        else if (kind == OP_LLVM_AND)
            so_far = select_between(place, so_far, value, build_constant(place, type_i1, 0));
        else
            so_far = select_between(place, so_far, build_constant(place, type_i1, 1), value);
    }
    return so_far;
}

static bool mutate_llvm_lanes(Mutation *m) {
    Op *anchor = pick_live_anchor(m);
    if (!anchor)
        return false;
    Place place = place_before(anchor);
    const Type *type = pick_machine_type(m);
    int64_t count = ONE_OF(m, int64_t, 2, 2, 4, 4, 4, 4, 3);
    ValueList first = pick_column(m, place, type, count);
    ValueList second = chance(m, 45) ? pick_column(m, place, type, count) : first;
    Formula formula = pick_formula(m, ONE_OF(m, int, 1, 1, 1, 2));
    formula.stray_percent = ONE_OF(m, unsigned, 0, 4, 8, 15);
    ValueList lanes = {0};
    FOR_EACH (Value *, input, first) {
        Value *lane = chance(m, formula.stray_percent)
                          ? input
                          : formula_build(m, place, formula, VALUES(input, second.items[input_at]));
        vec_push(m->scratch, &lanes, lane);
    }
    if (chance(m, 25))
        want_returned(m, rng_pick(m->rng, lanes));
    if (chance(m, 40))
        store_lanes(m, place, lanes);
    else
        want_returned(m, (chance(m, 35) ? gather_lanes : reduce_lanes)(m, place, lanes));
    return true;
}

MUTATION(llvm_lanes, "compute the same for neighbouring elements, with small differences",
         .weight = 25, FEATURES(LLVM_VECTORS));
