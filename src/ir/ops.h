// What irfuzz knows about each op. The rows are in ops.def.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Ops of one form share their typing rule and their syntax. Each comment gives the operands, then
// what the op keeps beside them. Properties have the names that MLIR 22 gives them, whichever
// version wrote the text; operandSegmentSizes is never kept, since it follows from the rest.
typedef enum {
    FORM_UNKNOWN,
    FORM_MODULE,        // one region of one block
    FORM_FUNCTION,      // `symbol`, `signature`, `is_private`; a region, empty when external
    FORM_CALL,          // (arguments...) `symbol`
    FORM_RETURN,        // (values...)
    FORM_JUMP,          // one edge
    FORM_BRANCH,        // (i1) the true edge, the false edge
    FORM_SWITCH,        // (integer) the default edge, then an edge for each `case_value`
    FORM_ASSERT,        // (i1) property `msg`
    FORM_UNREACHABLE,   //
    FORM_IF,            // (i1) then, else; the else region may have no block
    FORM_FOR,           // (lower, upper, step, initial values...) body(induction, carried...)
    FORM_WHILE,         // (initial values...) before, after
    FORM_INDEX_SWITCH,  // (index) the default region, then a region for each `case_value`
    FORM_SCOPE,         // one region, run once
    FORM_YIELD,         // (values...) always there, even where the syntax leaves it out
    FORM_CONDITION,     // (i1, values...)
    FORM_CONSTANT,      // `immediate`; a constant that this cannot hold is an unknown op
    FORM_POISON,        //
    FORM_INT_BINARY,    // (a, b)
    FORM_FLOAT_BINARY,  // (a, b)
    FORM_FLOAT_UNARY,   // (a)
    FORM_INT_COMPARE,   // (a, b) an IntPredicate in `immediate`
    FORM_FLOAT_COMPARE, // (a, b) a FloatPredicate in `immediate`
    FORM_SELECT,        // (condition, a, b)
    FORM_CAST,          // (source)
    FORM_ALLOC,         // (dynamic sizes..., layout symbols...)
    FORM_LOAD,          // (buffer, indices...)
    FORM_STORE,         // (value, buffer, indices...)
    FORM_COPY,          // (source, target)
    FORM_DIM,           // (buffer, index)
    FORM_DEALLOC,       // (buffer)
    FORM_DEALLOC_IF,    // (buffers..., as many conditions..., a retained buffer for each result...)
    FORM_REALLOC,       // (buffer, a size if it is dynamic)
    FORM_SUBVIEW,       // (buffer, dynamic offsets, sizes, strides...) properties `static_offsets`,
    FORM_REINTERPRET_CAST, // `static_sizes`, `static_strides`: array<i64: ...>, with DYNAMIC_SIZE
    FORM_METADATA,         // (buffer)
    FORM_AFFINE_FOR,   // (map inputs..., initial values...) `lowerBoundMap`, `upperBoundMap`; the
                       // step in `immediate`; body(induction, carried...)
    FORM_AFFINE_LOAD,  // (buffer, map inputs...) property `map`
    FORM_AFFINE_STORE, // (value, buffer, map inputs...) property `map`
    FORM_AFFINE_APPLY, // (map inputs...) property `map`
    FORM_OMP_REGION,   // one region; an omp op with any clause is an unknown op
    FORM_OMP_WRAPPER,  // one block that holds one loop and no terminator
    FORM_OMP_LOOP,     // (lower, upper, step) body(induction)
    FORM_COUNT
} OpForm;

typedef enum {
    PURE = 0,
    TERMINATOR = 1 << 0,
    ISOLATED = 1 << 1,        // its regions see no value from outside
    STRUCTURED = 1 << 2,      // it only runs its regions, so its effects are theirs
    LOOP = 1 << 3,            // and may run them many times
    HOLDS_CFG = 1 << 4,       // its region may have several blocks, as a function's may
    READS = 1 << 5,           // memory
    WRITES = 1 << 6,          // memory
    ALLOCATES = 1 << 7,       // a buffer that must be freed
    ALLOCATES_STACK = 1 << 8, // a buffer that must not
    FREES = 1 << 9,
    VIEWS = 1 << 10,          // its first result aliases its first operand
    OPAQUE_EFFECTS = 1 << 11, // it may do anything
    DIVIDES = 1 << 12,        // undefined for some right operands
    SHIFTS = 1 << 13,         // poison for some right operands
} OpTrait;

typedef enum {
    OP_UNKNOWN,
#define OP(kind, ...) OP_##kind,
#include "ir/ops.def"
#undef OP
    OP_KIND_COUNT
} OpKind;

typedef struct {
    const char *name;
    OpForm form;
    unsigned traits;
    const char *llvm; // NULL when the LLVM IR writer has no single instruction for it
} OpInfo;

extern const OpInfo op_table[OP_KIND_COUNT];

// OP_UNKNOWN when the table has no such row.
OpKind op_kind_named(const char *name, size_t length);
// The terminator by which a region of `parent` hands control back; OP_UNKNOWN when it has none.
OpKind op_kind_exit(OpKind parent, size_t region_index);

typedef struct {
    bool has[OP_KIND_COUNT];
} OpSet;

OpSet op_set_all(void);

// Both are numbered as in MLIR.
// clang-format off
typedef enum {
    INT_EQ, INT_NE, INT_SLT, INT_SLE, INT_SGT, INT_SGE, INT_ULT, INT_ULE, INT_UGT, INT_UGE,
    INT_PREDICATE_COUNT
} IntPredicate;

typedef enum {
    FLOAT_FALSE, FLOAT_OEQ, FLOAT_OGT, FLOAT_OGE, FLOAT_OLT, FLOAT_OLE, FLOAT_ONE, FLOAT_ORD,
    FLOAT_UEQ, FLOAT_UGT, FLOAT_UGE, FLOAT_ULT, FLOAT_ULE, FLOAT_UNE, FLOAT_UNO, FLOAT_TRUE,
    FLOAT_PREDICATE_COUNT
} FloatPredicate;
// clang-format on

// MLIR and LLVM IR spell them alike.
extern const char *const int_predicate_names[INT_PREDICATE_COUNT];
extern const char *const float_predicate_names[FLOAT_PREDICATE_COUNT];
