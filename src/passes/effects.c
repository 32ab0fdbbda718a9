#include "passes/effects.h"

#include "analysis/loops.h"
#include "ir/query.h"

bool op_must_progress(const Op *op) {
    const Op *function = op_function(op);
    return function && op_attribute(function, MUSTPROGRESS);
}

static bool has_unbounded_cycle(Arena *scratch, const Op *op) {
    int64_t step = 0;
    if (op->kind == OP_FOR)
        return !value_is_constant(op_operand(op, 2), &step) || step <= 0;
    if (op_is(op, HOLDS_CFG))
        return loops_compute(scratch, op_region(op, 0)).all.count > 0;
    return op->kind == OP_WHILE;
}

bool op_may_not_end(Arena *scratch, const Op *op) {
    return has_unbounded_cycle(scratch, op) && !op_must_progress(op);
}
