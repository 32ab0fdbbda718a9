#include "ir/ops.h"

#include <string.h>

const OpInfo op_table[OP_KIND_COUNT] = {
    [OP_UNKNOWN] = {"", FORM_UNKNOWN, OPAQUE_EFFECTS, NULL},
#define OP(kind, name, form, traits, llvm) [OP_##kind] = {name, form, traits, llvm},
#include "ir/ops.def"
#undef OP
};

static const unsigned char name_lengths[OP_KIND_COUNT] = {
#define OP(kind, name, ...) [OP_##kind] = sizeof name - 1,
#include "ir/ops.def"
#undef OP
};

const char *const int_predicate_names[INT_PREDICATE_COUNT] = {
    "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge",
};

const char *const float_predicate_names[FLOAT_PREDICATE_COUNT] = {
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
    "ueq",   "ugt", "uge", "ult", "ule", "une", "uno", "true",
};

OpKind op_kind_named(const char *name, size_t length) {
    for (OpKind kind = OP_UNKNOWN + 1; kind < OP_KIND_COUNT; kind++)
        if (name_lengths[kind] == length && memcmp(op_table[kind].name, name, length) == 0)
            return kind;
    return OP_UNKNOWN;
}

OpKind op_kind_exit(OpKind parent, size_t region_index) {
    switch (parent) {
    case OP_FUNC: return OP_RETURN;
    case OP_LLVM_FUNC: return OP_LLVM_RETURN;
    case OP_WHILE: return region_index == 0 ? OP_CONDITION : OP_YIELD;
    case OP_ALLOCA_SCOPE: return OP_ALLOCA_SCOPE_RETURN;
    case OP_AFFINE_FOR: return OP_AFFINE_YIELD;
    case OP_OMP_PARALLEL: return OP_OMP_TERMINATOR;
    case OP_OMP_LOOP_NEST: return OP_OMP_YIELD;
    default: return op_table[parent].traits & STRUCTURED ? OP_YIELD : OP_UNKNOWN;
    }
}

OpSet op_set_all(void) {
    OpSet set;
    memset(set.has, true, sizeof set.has);
    return set;
}
