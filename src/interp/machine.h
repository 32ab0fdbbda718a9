// The interpreter's state, and what its files share. A function that returns bool returns false,
// and one that returns a pointer NULL, once the run has ended.
#pragma once

#include "interp/interp.h"
#include "ir/query.h"

enum { MAX_CALL_DEPTH = 24, CELLS_FOR_EACH_FUEL = 8 };

typedef enum { ORIGIN_HEAP, ORIGIN_STACK, ORIGIN_ARGUMENT, ORIGIN_COUNTED } Origin;

// An allocation or a counted object: one row of the ledger.
struct Object {
    Origin origin;
    size_t number;      // in order of creation
    int64_t references; // 0 once freed; a live buffer has 1
    bool is_pending;    // one of the references is the runtime's
    bool is_cloned;     // the source or the result of a clone
    bool may_escape;    // made by a function that returns buffers, or by an external one
    bool is_handed_over;
    Datum *cells;
    size_t cell_count;
    Story history;
};

struct View {
    Object *object;
    bool is_whole; // as it was allocated
    size_t rank;
    int64_t offset, sizes[MAX_RANK], strides[MAX_RANK];
};

struct Machine {
    Arena *arena;
    const Module *module;
    Semantics semantics;
    Datum *values;        // by `value->id`; a recursive call saves and restores its function's
    const void **decoded; // by `op->id`: what was worked out when the op first ran
    Symbols symbols;
    Map layouts;

    Trial trial;
    Behaviour behaviour;
    size_t fuel;
    uint64_t changes; // to anything but `values`
    size_t answers;   // results made up so far
    VEC(Datum) stack; // values on their way
    VEC(Object *) objects, stack_buffers;
    const Op *callers[MAX_CALL_DEPTH]; // the functions now running
    size_t call_depth, structured_depth;
};

typedef bool Executor(Machine *machine, const Op *op);

static inline Datum datum_of(int64_t bits) {
    return (Datum){DATUM_BITS, .bits = bits};
}

#define POISON ((Datum){DATUM_POISON, .bits = 0})

static inline Datum operand_of(const Machine *machine, const Op *op, size_t index) {
    return machine->values[op_operand(op, index)->id];
}

static inline bool give(Machine *machine, const Op *op, size_t result, Datum datum) {
    machine->values[op_result(op, result)->id] = datum;
    return true;
}

// machine.c

bool stop(Machine *machine, EndingKind ending, const Op *op, const char *what);
bool stop_unmodelled(Machine *machine, const Op *op);
// For an op that has no effect and no meaning: undefined in an input, poison in an output, where a
// pass may have moved it ahead of its guard.
bool doubt(Machine *machine, const Op *op, const char *what);
bool spend(Machine *machine, const Op *op, size_t fuel);
// An operand that decides where control goes or what memory is touched.
bool need_number(Machine *machine, const Op *op, size_t index, int64_t *number);
// Runs the block up to its terminator, and returns that.
const Op *run_block(Machine *machine, const Block *block);

// control.c

// Returns the terminator that left the region.
const Op *run_region(Machine *machine, const Region *region);
void note_path(Machine *machine, const Op *op, const char *format, ...) PRINTF_LIKE(3);
Executor execute_if, execute_index_switch, execute_scope, execute_for, execute_while,
    execute_assert;

// calls.c

Executor execute_call;

// affine.c

Executor execute_affine_apply;
// The results of the op's `map`, whose inputs are its last operands.
bool affine_indices(Machine *machine, const Op *op, int64_t indices[MAX_RANK]);
bool affine_bounds(Machine *machine, const Op *op, int64_t *lower, int64_t *upper);

// arith.c

Executor execute_constant, execute_poison, execute_int_binary, execute_float_arithmetic,
    execute_int_compare, execute_float_compare, execute_select, execute_scalar_cast;
Datum datum_of_double(const Type *type, double number);

// views.c

// A new buffer of the type, with `dynamic_sizes` for its question marks, and no element set.
const View *buffer_new(Machine *machine, const Op *op, const Type *type,
                       const int64_t *dynamic_sizes, Origin origin);
size_t view_element_count(const View *view);
// The cell of the element at this place in row-major order.
Datum *view_element(const View *view, size_t place);
Executor execute_buffer_cast, execute_subview, execute_reinterpret_cast, execute_metadata,
    execute_dim;

// memory.c

Executor execute_alloc, execute_load, execute_store, execute_copy, execute_clone, execute_realloc,
    execute_dealloc, execute_dealloc_if;
bool take_snapshot(Machine *machine, const Op *op, const Type *type, Datum datum,
                   SnapshotList *list);

// ledger.c

Object *object_new(Machine *machine, const Op *op, Origin origin);
// NULL for a datum that refers to none.
Object *object_of(Datum datum);
bool object_use(Machine *machine, const Op *op, Object *object);
bool object_release(Machine *machine, const Op *op, Object *object, int64_t count);
// Ends the stack buffers after the first `kept`. The operands of `exit` outlive them.
bool end_stack_scope(Machine *machine, const Op *exit, size_t kept);
// Does what the caller of the entry function owes, and then looks for leaks.
bool settle_accounts(Machine *machine, const Op *exit, const Datum *arguments);
Executor execute_profile_op;

// inputs.c

// A value that comes from outside: an argument when `op` is NULL, or else a result of `op`.
bool make_input(Machine *machine, const Op *op, const Type *type, int64_t bits, Datum *input);
// Gives `op` a made-up result.
bool make_up_result(Machine *machine, const Op *op, size_t index);
