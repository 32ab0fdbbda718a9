// Which buffers of a function may be the same allocation, and what becomes of them.
#pragma once

#include "ir/ir.h"

typedef struct AliasClass {
    struct AliasClass *merged_into;
    size_t id;           // that of one of its buffers
    bool has_allocation; // one of its buffers is new, and somebody must free it
    bool is_managed;     // the program frees one of them itself
    bool escapes;        // one of them goes where it cannot be followed
} AliasClass;

typedef struct {
    AliasClass *by_value;
    size_t value_count;
} AliasClasses;

static inline bool is_buffer(const Value *value) {
    return value->type->kind == TYPE_MEMREF;
}

// A call's results are new: they alias neither an argument nor each other.
static inline bool is_new_buffer(const Value *value) {
    return is_buffer(value) && value->op &&
           (op_is(value->op, ALLOCATES) || value->op->kind == OP_CALL);
}

AliasClasses alias_classes_compute(Arena *arena, const Module *module);
// NULL for a value that is not a buffer, or that was made later.
AliasClass *alias_class_of(const AliasClasses *classes, const Value *value);
