// Runs a function on made-up arguments, and records all that its caller could see.
#pragma once

#include "profile/profile.h"

enum { MAX_RANK = 6 };

typedef struct Object Object;
typedef struct View View;

typedef enum {
    DATUM_UNINITIALISED, // only in memory
    DATUM_POISON,
    DATUM_BITS, // a number as the IR keeps a constant, or a stand-in for a value of an opaque type
    DATUM_BUFFER,
    DATUM_COUNTED,
    DATUM_ADDRESS, // of an object; it can only be compared with another
} DatumKind;

// What a value holds at run time.
typedef struct {
    DatumKind kind;
    union {
        int64_t bits;
        const View *view;
        Object *object;
    };
} Datum;

// A datum as it was at one moment: a buffer is its sizes and its elements, wherever they lay.
typedef struct {
    const Type *type;
    Datum datum;
    const int64_t *sizes;
    const Datum *elements; // in row-major order
    size_t element_count;
    bool is_freed;
} Snapshot;

typedef VEC(Snapshot) SnapshotList;

typedef struct {
    const Op *callee;
    SnapshotList arguments;
} ExternalCall;

typedef enum {
    ENDING_RETURNED,
    ENDING_ENDLESS, // a state came round again
    ENDING_UNDEFINED,
    ENDING_DOUBLE_FREE,
    ENDING_USE_AFTER_FREE,
    ENDING_OUT_OF_FUEL,
    ENDING_UNMODELLED,
} EndingKind;

// One line of a story: `op` did `what`. With no op, the entry function's caller did.
typedef struct {
    const Op *op;
    const char *what;
} Step;

typedef VEC(Step) Story;

typedef struct {
    EndingKind ending;
    Step last; // why it ended, unless it returned
    size_t fuel_spent;

    SnapshotList arguments; // as they were at the end; with `tells_story`, see `given`
    SnapshotList results;
    VEC(ExternalCall) calls;

    bool leaks;
    bool culprit_is_counted; // rather than a buffer: what leaked, or was freed or used wrongly
    bool asked_outside;      // it took a made-up result, so another trial may go another way
    bool is_one_of_many;     // a right compiler may get other values: say, it wrote to a clone
    bool returned_alias;     // some function returned a buffer that its caller could already reach

    // Only with `tells_story`.
    SnapshotList given;
    Story path;    // the branches and calls
    Story history; // of the culprit
} Behaviour;

// The rules by which a program is run. Where MLIR leaves room for doubt, a pass's input must keep
// clear of it, and its output gets the benefit.
typedef struct {
    const Profile *profile;
    bool is_input;
    bool structured_loops_end;    // as in Contract
    bool ignores_counts;          // the program's references are yet to be counted
    const ReturnPromise *promise; // what the caller relies on; NULL when it takes what comes
} Semantics;

// One run: an entry function and its arguments.
typedef struct {
    size_t number;       // also decides what external functions return
    const int64_t *bits; // for each parameter: its value, or the seed of its contents
    size_t fuel;         // about one unit for each op
    bool tells_story;
} Trial;

typedef struct Machine Machine;

// The module must verify, and stay as it is.
Machine *machine_new(Arena *arena, const Module *module, Semantics semantics);
Behaviour machine_run(Machine *machine, const Op *function, Trial trial);

// How many trials it takes to steer the function's branches both ways, at most `limit`.
size_t trials_wanted(const Op *function, size_t limit);
// Parameters with no use do not count, so dropping one changes no other argument.
Trial trial_make(Arena *arena, const Op *function, size_t number, size_t fuel);

// For a datum of a float type.
double datum_as_double(const Type *type, Datum datum);
