// Custom syntax. Each form has a reader and a writer, side by side in the file of its dialect.
// Both start after the op's name. What is written suits MLIR 15 to 22 alike.
#pragma once

#include "text/properties.h"
#include "text/writer.h"

typedef struct {
    void (*read)(Reader *reader, Op *op);
    void (*write)(Writer *writer, const Op *op);
    // Whether the syntax can say all there is to a verified op. NULL when it always can.
    bool (*fits)(Arena *arena, const Op *op);
} Syntax;

const Syntax *syntax_of(OpKind kind);

extern const Syntax module_syntax, function_syntax, call_syntax, yield_syntax;
extern const Syntax jump_syntax, branch_syntax, switch_syntax, assert_syntax, bare_syntax;
extern const Syntax if_syntax, for_syntax, while_syntax, index_switch_syntax, scope_syntax,
    condition_syntax;
extern const Syntax constant_syntax, poison_syntax, arithmetic_syntax, compare_syntax,
    select_syntax, cast_syntax;
extern const Syntax alloc_syntax, access_syntax, copy_syntax, dim_syntax, dealloc_syntax,
    dealloc_if_syntax, realloc_syntax, view_syntax, metadata_syntax;
extern const Syntax affine_for_syntax, affine_access_syntax, affine_apply_syntax;
extern const Syntax omp_region_syntax, omp_loop_syntax, omp_yield_syntax;

// Reads an async.runtime op, which the IR takes for an unknown one. False for any other name.
bool read_async_op(Reader *reader, Op *op);

// Pieces that several forms share.

// `{attributes} : type`
const Type *read_attributes_and_type(Reader *reader, Op *op);
// `{attributes} : type to type`; adds `source` as an operand, and returns the second type.
const Type *read_conversion(Reader *reader, Op *op, Name source);
// `-> types`, if it is next.
void read_arrow_results(Reader *reader, Op *op);
void emit_arrow_results(Writer *writer, const Op *op);

// The values that a loop carries: `(%argument = %initial, ...)`.
typedef struct {
    ParameterList parameters;
    NameList initial;
} Carried;

void read_assignments(Reader *reader, Carried *carried);
// Gives the last parameters their types, and adds the initial values as operands.
void add_carried_operands(Reader *reader, Op *op, Carried *carried, TypeList types);
// `%induction =`, as the first parameter.
Carried read_induction(Reader *reader);
// `iter_args(...) -> (types)`, if it is next; adds the results and returns their types.
TypeList read_iter_args(Reader *reader, Op *op, Carried *carried);
// Pairs the last arguments of the first region with the last `count` operands.
void emit_assignments(Writer *writer, const Op *op, size_t count);
void emit_iter_args(Writer *writer, const Op *op);

// A load or a store: `%stored, %buffer` before the indices, and `{attributes} : type` after them.
typedef struct {
    Name stored, buffer;
} Access;

Access read_access_start(Reader *reader, const Op *op);
// Adds the result, and the operands up to the indices.
void read_access_end(Reader *reader, Op *op, Access access);

static inline size_t access_buffer_index(const Op *op) {
    return op_is(op, WRITES) ? 1 : 0;
}

// Whether each region ends in the terminator that would be supplied for it, and its entry's
// arguments need no more than a name.
bool has_plain_regions(Arena *arena, const Op *op);
