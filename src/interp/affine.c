// The maps of affine ops.
#include "ir/affine.h"
#include "interp/machine.h"

enum { MAX_MAP_INPUTS = 16 };

// An affine.for's two maps, or another op's one.
static const AffineMap *maps_of(Machine *machine, const Op *op) {
    if (machine->decoded[op->id])
        return machine->decoded[op->id];
    AffineMap *maps = arena_array(machine->arena, AffineMap, 2);
    bool is_read = op->kind == OP_AFFINE_FOR
                       ? affine_map_of(machine->arena, op, "lowerBoundMap", &maps[0]) &&
                             affine_map_of(machine->arena, op, "upperBoundMap", &maps[1])
                       : affine_map_of(machine->arena, op, "map", &maps[0]);
    if (is_read)
        return machine->decoded[op->id] = maps;
    stop_unmodelled(machine, op);
    return NULL;
}

static size_t input_count(const AffineMap *map) {
    return map->dimension_count + map->symbol_count;
}

static bool evaluate(Machine *machine, const Op *op, const AffineMap *map, size_t first_operand,
                     int64_t results[MAX_RANK]) {
    int64_t inputs[MAX_MAP_INPUTS];
    if (input_count(map) > MAX_MAP_INPUTS || map->results.count > MAX_RANK)
        return stop_unmodelled(machine, op);
    for (size_t i = 0; i < input_count(map); i++)
        if (!need_number(machine, op, first_operand + i, &inputs[i]))
            return false;
    // An overflow may well cancel out, so in an output it proves nothing.
    FOR_EACH (const AffineExpression *, expression, map->results)
        if (!affine_evaluate(expression, inputs, &results[expression_at]))
            return stop(machine, ENDING_UNMODELLED, op, "overflows, or divides by less than 1");
    return true;
}

bool affine_indices(Machine *machine, const Op *op, int64_t indices[MAX_RANK]) {
    const AffineMap *map = maps_of(machine, op);
    return map && evaluate(machine, op, map, op->operands.count - input_count(map), indices);
}

bool affine_bounds(Machine *machine, const Op *op, int64_t *lower, int64_t *upper) {
    const AffineMap *maps = maps_of(machine, op);
    int64_t lowers[MAX_RANK], uppers[MAX_RANK];
    if (!maps || !evaluate(machine, op, &maps[0], 0, lowers) ||
        !evaluate(machine, op, &maps[1], input_count(&maps[0]), uppers))
        return false;
    *lower = INT64_MIN;
    *upper = INT64_MAX;
    for (size_t i = 0; i < maps[0].results.count; i++)
        *lower = lowers[i] > *lower ? lowers[i] : *lower;
    for (size_t i = 0; i < maps[1].results.count; i++)
        *upper = uppers[i] < *upper ? uppers[i] : *upper;
    return true;
}

bool execute_affine_apply(Machine *machine, const Op *op) {
    int64_t results[MAX_RANK];
    for (size_t i = 0; i < op->operands.count; i++)
        if (operand_of(machine, op, i).kind == DATUM_POISON)
            return doubt(machine, op, "depends on poison");
    return affine_indices(machine, op, results) && give(machine, op, 0, datum_of(results[0]));
}
