// Why an op must stay although nothing uses its results.
#pragma once

#include "ir/ir.h"

// Whether the op itself may be observed, whatever its regions hold. Reading and allocating are not.
static inline bool op_has_effect(const Op *op) {
    return op->kind == OP_UNKNOWN || op_is(op, WRITES | FREES | OPAQUE_EFFECTS | ISOLATED);
}

// Whether the function that is or holds `op` promises that its loops without effects end.
bool op_must_progress(const Op *op);
// Whether the op's own control flow may go round for ever in a well-defined run.
bool op_may_not_end(Arena *scratch, const Op *op);
