#include "analysis/typing.h"

#include "analysis/verify.h"
#include "ir/affine.h"

#define REQUIRE(condition, rule)                                                                   \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return rule;                                                                           \
    } while (0)

static const Type *operand_type(const Op *op, size_t index) {
    return op_operand(op, index)->type;
}

static const Type *result_type(const Op *op) {
    return op_result(op, 0)->type;
}

// Whether the type is, or is opaque and so might be, of the kind.
static bool may_be(const Type *type, TypeKind kind) {
    return type->kind == kind || type->kind == TYPE_OPAQUE;
}

static bool may_be_integral(const Type *type) {
    return may_be(type, TYPE_INTEGER) || type->kind == TYPE_INDEX;
}

static bool may_be_boolean(const Type *type) {
    return type == type_i1 || type->kind == TYPE_OPAQUE;
}

static bool are_indices(const Op *op, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        if (operand_type(op, i) != type_index)
            return false;
    return true;
}

static bool operands_are(const Op *op, size_t first, TypeList types) {
    if (op->operands.count != first + types.count)
        return false;
    for (size_t i = 0; i < types.count; i++)
        if (operand_type(op, first + i) != types.items[i])
            return false;
    return true;
}

static bool values_are(ValueList values, size_t first, TypeList types) {
    if (values.count != first + types.count)
        return false;
    for (size_t i = 0; i < types.count; i++)
        if (values.items[first + i]->type != types.items[i])
            return false;
    return true;
}

// Functions

static const char *check_module(const Op *op, Typing *typing UNUSED) {
    REQUIRE(op_entry(op, 0) && !op_entry(op, 0)->arguments.count,
            "needs one block with no arguments");
    return NULL;
}

static const char *check_function(const Op *op, Typing *typing) {
    REQUIRE(symbols_find(&typing->symbols, op, op->symbol) == op ||
                op_parent(op)->kind != OP_MODULE,
            "has the name of another function");
    REQUIRE(op->kind != OP_LLVM_FUNC || op->signature->results.count <= 1, "has several results");
    if (function_is_external(op))
        REQUIRE(op->is_private || op->kind == OP_LLVM_FUNC || op_attribute(op, "sym_visibility"),
                "has no body, so it must be private");
    else
        REQUIRE(values_are(op_entry(op, 0)->arguments, 0, op->signature->inputs),
                "has entry block arguments that do not match its type");
    return NULL;
}

static const char *check_call(const Op *op, Typing *typing) {
    const Op *callee = symbols_find(&typing->symbols, op, op->symbol);
    REQUIRE(callee && callee->kind == OP_FUNC, "calls a function that does not exist");
    REQUIRE(operands_are(op, 0, callee->signature->inputs),
            "has operands that do not match the callee's type");
    REQUIRE(values_are(op->results, 0, callee->signature->results),
            "has results that do not match the callee's type");
    return NULL;
}

// Terminators

// A return, a yield or a condition.
static const char *check_exit(const Op *op, Typing *typing) {
    const Op *parent = op_parent(op);
    if (parent->kind == OP_UNKNOWN)
        return NULL;
    if (op_kind_exit(parent->kind, op->block->region->index) != op->kind) {
        REQUIRE(op->kind == OP_LLVM_RETURN || op->kind == OP_OMP_TERMINATOR,
                "cannot end a region of the op around it");
        return NULL;
    }
    if (op_form(op) == FORM_RETURN) {
        REQUIRE(operands_are(op, 0, parent->signature->results),
                "has operands that do not match the function's results");
        return NULL;
    }
    bool is_condition = op->kind == OP_CONDITION;
    REQUIRE(!is_condition || operand_type(op, 0) == type_i1, "needs an i1 condition");
    ValueList receivers = parent->kind == OP_WHILE && !is_condition ? op_entry(parent, 0)->arguments
                                                                    : parent->results;
    REQUIRE(operands_are(op, is_condition, types_of(typing->scratch, receivers)),
            "has operands that do not match the values that receive them");
    return NULL;
}

static const char *check_condition(const Op *op, Typing *typing UNUSED) {
    REQUIRE(operand_type(op, 0) == type_i1, "needs an i1 condition");
    return NULL;
}

static const char *check_switch(const Op *op, Typing *typing UNUSED) {
    REQUIRE(may_be(operand_type(op, 0), TYPE_INTEGER), "needs an integer to switch on");
    return NULL;
}

// Structured ops

static bool regions_take_nothing(const Op *op) {
    FOR_EACH (Region *, region, op->regions)
        if (region_entry(region) ? region_entry(region)->arguments.count > 0
                                 : op->kind != OP_IF || region->index == 0)
            return false;
    return true;
}

static const char *check_scope(const Op *op, Typing *typing UNUSED) {
    REQUIRE(regions_take_nothing(op), "needs in each region a block with no arguments");
    return NULL;
}

static const char *check_if(const Op *op, Typing *typing) {
    REQUIRE(operand_type(op, 0) == type_i1, "needs an i1 condition");
    REQUIRE(op_entry(op, 1) || !op->results.count, "has results, so it needs an else region");
    return check_scope(op, typing);
}

static const char *check_index_switch(const Op *op, Typing *typing) {
    REQUIRE(operand_type(op, 0) == type_index, "needs an index to switch on");
    Map cases = {0};
    FOR_EACH (Region *, region, op->regions)
        REQUIRE(region->index == 0 ||
                    map_add(typing->scratch, &cases, (uint64_t)region->case_value),
                "has a case twice");
    return check_scope(op, typing);
}

static const char *check_counted_loop(const Op *op, Typing *typing, size_t bound_count,
                                      const Type *induction) {
    TypeList carried = types_of(typing->scratch, op->results);
    const Block *body = op_entry(op, 0);
    REQUIRE(operands_are(op, bound_count, carried),
            "has initial values that do not match its results");
    REQUIRE(body && values_are(body->arguments, 1, carried) &&
                block_argument(body, 0)->type == induction,
            "has body arguments that do not match its bounds and results");
    return NULL;
}

static const char *check_for(const Op *op, Typing *typing) {
    const Type *type = operand_type(op, 0);
    REQUIRE(may_be_integral(type) && operand_type(op, 1) == type && operand_type(op, 2) == type,
            "needs bounds and a step of one integer type");
    return check_counted_loop(op, typing, 3, type);
}

static const char *check_while(const Op *op, Typing *typing) {
    REQUIRE(op_entry(op, 0) && op_entry(op, 1), "needs a block in each region");
    REQUIRE(operands_are(op, 0, types_of(typing->scratch, op_entry(op, 0)->arguments)),
            "has initial values that do not match its first region's arguments");
    REQUIRE(values_are(op_entry(op, 1)->arguments, 0, types_of(typing->scratch, op->results)),
            "has results that do not match its second region's arguments");
    return NULL;
}

// Arithmetic

static const char *check_constant(const Op *op, Typing *typing UNUSED) {
    REQUIRE(type_is_scalar(result_type(op)), "needs a scalar type");
    return NULL;
}

static const char *check_arithmetic(const Op *op, Typing *typing UNUSED) {
    OpForm form = op_form(op);
    const Type *type = operand_type(op, 0);
    if (form == FORM_INT_BINARY || form == FORM_INT_COMPARE)
        REQUIRE(may_be_integral(type), "needs integer operands");
    else
        REQUIRE(may_be(type, TYPE_FLOAT), "needs float operands");
    REQUIRE(vec_last(&op->operands)->value->type == type, "needs operands of one type");
    if (form == FORM_INT_COMPARE || form == FORM_FLOAT_COMPARE) {
        int64_t count = form == FORM_INT_COMPARE ? INT_PREDICATE_COUNT : FLOAT_PREDICATE_COUNT;
        REQUIRE(op->immediate >= 0 && op->immediate < count, "has an unknown predicate");
        REQUIRE(may_be_boolean(result_type(op)), "needs an i1 result");
    } else {
        REQUIRE(result_type(op) == type, "needs a result of its operands' type");
    }
    return NULL;
}

static const char *check_select(const Op *op, Typing *typing UNUSED) {
    REQUIRE(may_be_boolean(operand_type(op, 0)), "needs an i1 condition");
    REQUIRE(operands_are(op, 1, TYPES(result_type(op), result_type(op))),
            "needs both choices to have the result's type");
    return NULL;
}

static bool shapes_agree(const Type *a, const Type *b) {
    if (a->kind != TYPE_MEMREF || b->kind != TYPE_MEMREF)
        return may_be(a, TYPE_MEMREF) && may_be(b, TYPE_MEMREF);
    bool agree = a->element == b->element && a->rank == b->rank;
    for (size_t i = 0; agree && i < a->rank; i++)
        agree = a->shape[i] == b->shape[i] || a->shape[i] == DYNAMIC_SIZE ||
                b->shape[i] == DYNAMIC_SIZE;
    return agree;
}

bool cast_is_valid(OpKind kind, const Type *from, const Type *to) {
    if (kind == OP_MEMREF_CAST || kind == OP_CLONE)
        return shapes_agree(from, to);
    if (!type_is_scalar(from) || !type_is_scalar(to))
        return from->kind == TYPE_OPAQUE || to->kind == TYPE_OPAQUE || from->kind == to->kind;
    bool are_integers = from->kind == TYPE_INTEGER && to->kind == TYPE_INTEGER;
    bool are_floats = from->kind == TYPE_FLOAT && to->kind == TYPE_FLOAT;
    switch (kind) {
    case OP_EXTSI:
    case OP_EXTUI: return are_integers && from->width < to->width;
    case OP_TRUNCI: return are_integers && from->width > to->width;
    case OP_EXTF: return are_floats && from->width < to->width;
    case OP_TRUNCF: return are_floats && from->width > to->width;
    case OP_SITOFP:
    case OP_UITOFP: return from->kind == TYPE_INTEGER && to->kind == TYPE_FLOAT;
    case OP_FPTOSI:
    case OP_FPTOUI: return from->kind == TYPE_FLOAT && to->kind == TYPE_INTEGER;
    case OP_BITCAST: return from != type_index && to != type_index && from->width == to->width;
    default:
        return type_is_int_or_index(from) && type_is_int_or_index(to) && from->kind != to->kind;
    }
}

static const char *check_cast(const Op *op, Typing *typing UNUSED) {
    REQUIRE(cast_is_valid(op->kind, operand_type(op, 0), result_type(op)),
            "cannot convert between these types");
    return NULL;
}

// Memory

static const char *check_alloc(const Op *op, Typing *typing UNUSED) {
    const Type *type = result_type(op);
    REQUIRE(may_be(type, TYPE_MEMREF), "needs a memref result");
    size_t needed = type_dynamic_size_count(type);
    REQUIRE(are_indices(op, 0, op->operands.count) &&
                (op->operands.count == needed || type->kind == TYPE_OPAQUE ||
                 (type->layout && op->operands.count > needed)),
            "needs an index for each dynamic size");
    return NULL;
}

// A load or a store, plain or affine.
static const char *check_access(const Op *op, Typing *typing) {
    size_t buffer_at = op_is(op, WRITES), index_count = op->operands.count - buffer_at - 1;
    const Type *buffer = operand_type(op, buffer_at);
    REQUIRE(may_be(buffer, TYPE_MEMREF), "needs a memref");
    REQUIRE(are_indices(op, buffer_at + 1, op->operands.count), "needs indices of type index");
    if (op_form(op) == FORM_AFFINE_LOAD || op_form(op) == FORM_AFFINE_STORE) {
        AffineMap map;
        if (!affine_map_of(typing->scratch, op, "map", &map))
            return NULL;
        REQUIRE(index_count == map.dimension_count + map.symbol_count,
                "needs an operand for each input of its map");
        index_count = map.results.count;
    }
    if (buffer->kind == TYPE_OPAQUE)
        return NULL;
    REQUIRE(index_count == buffer->rank, "needs an index for each dimension");
    REQUIRE(buffer->element == (buffer_at ? operand_type(op, 0) : result_type(op)),
            "needs a value of the memref's element type");
    return NULL;
}

static const char *check_copy(const Op *op, Typing *typing UNUSED) {
    REQUIRE(shapes_agree(operand_type(op, 0), operand_type(op, 1)),
            "needs memrefs of one shape and element type");
    return NULL;
}

// An op on a buffer and some indices.
static const char *check_buffer_op(const Op *op, Typing *typing UNUSED) {
    const Type *buffer = operand_type(op, 0);
    REQUIRE(may_be(buffer, TYPE_MEMREF), "needs a memref");
    REQUIRE(are_indices(op, 1, op->operands.count), "needs indices of type index");
    if (op_is(op, VIEWS | ALLOCATES))
        REQUIRE(may_be(result_type(op), TYPE_MEMREF), "needs a memref result");
    else if (op->results.count)
        REQUIRE(op->results.count == 1 && result_type(op) == type_index, "needs an index result");
    if (op->kind == OP_STRIDED_METADATA && buffer->kind == TYPE_MEMREF)
        REQUIRE(op->results.count == 2 + 2 * buffer->rank,
                "needs a size and a stride for each dimension");
    REQUIRE(op->kind != OP_DIM || buffer->kind != TYPE_MEMREF || buffer->rank > 0,
            "needs a memref that has dimensions");
    return NULL;
}

static const char *check_dealloc_if(const Op *op, Typing *typing UNUSED) {
    size_t operand_count = op->operands.count, retained = op->results.count;
    REQUIRE(operand_count >= retained && (operand_count - retained) % 2 == 0,
            "needs a condition for each buffer and a result for each retained one");
    size_t freed = (operand_count - retained) / 2;
    for (size_t i = 0; i < operand_count; i++)
        REQUIRE(i >= freed && i < 2 * freed ? operand_type(op, i) == type_i1
                                            : may_be(operand_type(op, i), TYPE_MEMREF),
                "needs buffers, i1 conditions, then retained buffers");
    FOR_EACH (Value *, result, op->results)
        REQUIRE(result->type == type_i1, "needs i1 results");
    return NULL;
}

// Affine and OpenMP

static const char *check_affine_for(const Op *op, Typing *typing) {
    REQUIRE(op->operands.count >= op->results.count, "needs an initial value for each result");
    size_t input_count = op->operands.count - op->results.count;
    REQUIRE(are_indices(op, 0, input_count), "needs bounds of type index");
    AffineMap lower, upper;
    if (affine_map_of(typing->scratch, op, "lowerBoundMap", &lower) &&
        affine_map_of(typing->scratch, op, "upperBoundMap", &upper))
        REQUIRE(input_count == lower.dimension_count + lower.symbol_count + upper.dimension_count +
                                   upper.symbol_count,
                "needs an operand for each input of its maps");
    return check_counted_loop(op, typing, input_count, type_index);
}

static const char *check_affine_apply(const Op *op, Typing *typing) {
    REQUIRE(are_indices(op, 0, op->operands.count) && result_type(op) == type_index,
            "needs operands and a result of type index");
    AffineMap map;
    if (affine_map_of(typing->scratch, op, "map", &map))
        REQUIRE(op->operands.count == map.dimension_count + map.symbol_count &&
                    map.results.count == 1,
                "needs an operand for each input of a map with one result");
    return NULL;
}

static const char *check_omp_wrapper(const Op *op, Typing *typing) {
    const Block *body = op_entry(op, 0);
    REQUIRE(body && body->first && body->first == body->last && body->first->regions.count,
            "needs exactly one loop in it");
    return check_scope(op, typing);
}

static const char *check_omp_loop(const Op *op, Typing *typing) {
    REQUIRE(op_form(op_parent(op)) == FORM_OMP_WRAPPER || op_parent(op)->kind == OP_UNKNOWN,
            "needs a loop wrapper around it");
    return check_for(op, typing);
}

// How many of something a form has. `AT_LEAST(n)` is negative, to tell it from exactly n.
#define AT_LEAST(count) (-1 - (count))
#define ANY AT_LEAST(0)

static const struct {
    int operands, results, regions, edges;
    const char *(*check)(const Op *, Typing *);
} forms[FORM_COUNT] = {
    [FORM_UNKNOWN] = {ANY, ANY, ANY, ANY, NULL},
    [FORM_MODULE] = {0, 0, 1, 0, check_module},
    [FORM_FUNCTION] = {0, 0, 1, 0, check_function},
    [FORM_CALL] = {ANY, ANY, 0, 0, check_call},
    [FORM_RETURN] = {ANY, 0, 0, 0, check_exit},
    [FORM_JUMP] = {0, 0, 0, 1, NULL},
    [FORM_BRANCH] = {1, 0, 0, 2, check_condition},
    [FORM_SWITCH] = {1, 0, 0, AT_LEAST(1), check_switch},
    [FORM_ASSERT] = {1, 0, 0, 0, check_condition},
    [FORM_UNREACHABLE] = {0, 0, 0, 0, NULL},
    [FORM_IF] = {1, ANY, 2, 0, check_if},
    [FORM_FOR] = {AT_LEAST(3), ANY, 1, 0, check_for},
    [FORM_WHILE] = {ANY, ANY, 2, 0, check_while},
    [FORM_INDEX_SWITCH] = {1, ANY, AT_LEAST(1), 0, check_index_switch},
    [FORM_SCOPE] = {0, ANY, 1, 0, check_scope},
    [FORM_YIELD] = {ANY, 0, 0, 0, check_exit},
    [FORM_CONDITION] = {AT_LEAST(1), 0, 0, 0, check_exit},
    [FORM_CONSTANT] = {0, 1, 0, 0, check_constant},
    [FORM_POISON] = {0, 1, 0, 0, NULL},
    [FORM_INT_BINARY] = {2, 1, 0, 0, check_arithmetic},
    [FORM_FLOAT_BINARY] = {2, 1, 0, 0, check_arithmetic},
    [FORM_FLOAT_UNARY] = {1, 1, 0, 0, check_arithmetic},
    [FORM_INT_COMPARE] = {2, 1, 0, 0, check_arithmetic},
    [FORM_FLOAT_COMPARE] = {2, 1, 0, 0, check_arithmetic},
    [FORM_SELECT] = {3, 1, 0, 0, check_select},
    [FORM_CAST] = {1, 1, 0, 0, check_cast},
    [FORM_ALLOC] = {ANY, 1, 0, 0, check_alloc},
    [FORM_LOAD] = {AT_LEAST(1), 1, 0, 0, check_access},
    [FORM_STORE] = {AT_LEAST(2), 0, 0, 0, check_access},
    [FORM_COPY] = {2, 0, 0, 0, check_copy},
    [FORM_DIM] = {2, 1, 0, 0, check_buffer_op},
    [FORM_DEALLOC] = {1, 0, 0, 0, check_buffer_op},
    [FORM_DEALLOC_IF] = {ANY, ANY, 0, 0, check_dealloc_if},
    [FORM_REALLOC] = {AT_LEAST(1), 1, 0, 0, check_buffer_op},
    [FORM_SUBVIEW] = {AT_LEAST(1), 1, 0, 0, check_buffer_op},
    [FORM_REINTERPRET_CAST] = {AT_LEAST(1), 1, 0, 0, check_buffer_op},
    [FORM_METADATA] = {1, AT_LEAST(1), 0, 0, check_buffer_op},
    [FORM_AFFINE_FOR] = {ANY, ANY, 1, 0, check_affine_for},
    [FORM_AFFINE_LOAD] = {AT_LEAST(1), 1, 0, 0, check_access},
    [FORM_AFFINE_STORE] = {AT_LEAST(2), 0, 0, 0, check_access},
    [FORM_AFFINE_APPLY] = {ANY, 1, 0, 0, check_affine_apply},
    [FORM_OMP_REGION] = {0, 0, 1, 0, check_scope},
    [FORM_OMP_WRAPPER] = {0, 0, 1, 0, check_omp_wrapper},
    [FORM_OMP_LOOP] = {3, 0, 1, 0, check_omp_loop},
};

static bool count_fits(size_t count, int wanted) {
    return wanted >= 0 ? count == (size_t)wanted : count >= (size_t)(-1 - wanted);
}

const char *typing_check(Typing *typing, const Op *op) {
    OpForm form = op_form(op);
    REQUIRE(count_fits(op_own_operand_count(op), forms[form].operands),
            "has the wrong number of operands");
    REQUIRE(count_fits(op->results.count, forms[form].results), "has the wrong number of results");
    REQUIRE(count_fits(op->regions.count, forms[form].regions), "has the wrong number of regions");
    REQUIRE(count_fits(op->edges.count, forms[form].edges), "has the wrong number of successors");
    return forms[form].check ? forms[form].check(op, typing) : NULL;
}
