// What the mutations share. A mutation only sketches its change: it may leave holes for operands,
// and may take a definition away from its uses. `mutation_complete` then makes the program valid.
#pragma once

#include "analysis/dominance.h"
#include "ir/channel.h"
#include "ir/query.h"
#include "mutators/mutator.h"
#include "support/text.h"

// Groups of mutations and types, which are switched on and off from program to program.
// Each is a `FEATURE(...)` beside its mutations.
typedef enum {
    BASIC, // always on
#define FEATURE_NAME(name) name,
#include "features.def"
#undef FEATURE_NAME
    FEATURE_COUNT
} Feature;

// How often it is on, in percent, until the pass is seen to act on what it makes.
typedef struct {
    unsigned when_generating, when_mutating;
    bool is_for_llvm_ir; // and otherwise always off
    // For MLIR that only some passes act on: the start of its ops' names. The feature is then
    // mostly on for a parent that has such an op, and is off for opt.
    const char *speciality;
} FeatureOdds;

#define FEATURE(name, ...) const FeatureOdds feature_##name = {__VA_ARGS__}

typedef struct {
    const Vocabulary *vocabulary;
    Mutant *mutant;
    Module *program; // the mutant's
    const Module *donor;
    Arena *scratch; // does not outlast the attempt at a mutant
    Rng *rng;
    bool features[FEATURE_COUNT];
    // Right until a mutation changes a block or an edge, and again during completion.
    Dominance dominance;
    size_t first_recent_op;   // ops from this id on are picked more often, so that changes compose
    ValueList wanted;         // see `want_used`
    bool has_left_vocabulary; // an old op had to become one that may not be added
} Mutation;

// A `MUTATION(name, summary, ...)` after the function `mutate_name`. The build collects them.
typedef struct {
    const char *name;
    bool (*apply)(Mutation *m); // false when it finds no place for its change
    const char *summary;
    unsigned weight;
    bool is_detail;          // it changes the code that is there, and adds little
    const Feature *features; // that must be on, up to a BASIC; or NULL
    OpKind needs;            // an op that it cannot do without
    ShapeSet aims;           // the shapes that it exists to make
} MutationInfo;

#define MUTATION(name, ...)                                                                        \
    const MutationInfo mutation_info_##name = {#name, mutate_##name, __VA_ARGS__}
#define FEATURES(...) .features = ((const Feature[]){__VA_ARGS__, BASIC})
#define AIM(shape) SHAPE_BIT(SHAPE_##shape)
#define AIM_AT_LOOP (AIM(BRANCHES) | AIM(CFG_LOOP))

static inline bool chance(Mutation *m, unsigned percent) {
    return rng_percent(m->rng, percent);
}

static inline int64_t between(Mutation *m, int64_t low, int64_t high) {
    return rng_between(m->rng, low, high);
}

#define ONE_OF(m, T, ...)                                                                          \
    ((T[]){__VA_ARGS__})[rng_below((m)->rng, sizeof((T[]){__VA_ARGS__}) / sizeof(T))]

static inline bool may_add(const Mutation *m, OpKind kind) {
    return m->vocabulary->ops.has[kind];
}

static inline bool is_on(const Mutation *m, Feature feature) {
    return m->features[feature];
}

static inline bool avoids(const Mutation *m, Shape shape) {
    return m->vocabulary->avoided & SHAPE_BIT(shape);
}

static inline const Profile *profile_of(const Mutation *m) {
    return m->vocabulary->contract.profile;
}

static inline bool op_is_binary(OpKind kind) {
    const OpInfo *info = op_table[kind];
    return info->form == FORM_ARITHMETIC && info->arity.operands == 2 && info->arity.results == 1;
}

// pick.c: where to make a change. Each gives NULL when nothing suits.

typedef bool OpFilter(Mutation *m, const Op *op);
typedef bool UseFilter(Mutation *m, const Use *use);

// Neighbouring ops, perhaps none, up to but without `end`. It never holds a block's last op.
typedef struct {
    Op *first, *end;
} OpRange;

// An anchor is an op before which others may be put. Blocks may begin at a CFG anchor, and calls
// may stand at a call anchor. A movable op is an anchor that does not end its block.
OpFilter is_anchor, is_cfg_anchor, is_call_anchor, is_movable;
UseFilter has_scalar, has_no_scalar;
bool takes_branches(const Mutation *m, const Region *region);

Op *pick_op(Mutation *m, OpFilter *suits);
// The place before some anchor. False when there is none.
bool pick_place(Mutation *m, Place *place);
Op *pick_op_in(Mutation *m, const Op *root, OpFilter *suits);
// An operand for which any other value of its type would do. It is one that `available` dominates;
// either that or the filter may be NULL.
Use *pick_use(Mutation *m, const Value *available, UseFilter *suits);
// A short range that starts at an anchor.
OpRange pick_range(Mutation *m, Op *first);
void range_move(OpRange range, Place place);
// An op that may be added and makes a value of the type from two such, or OP_UNKNOWN.
OpKind pick_binary_kind(Mutation *m, const Type *type);

// types.c. Types that the program already has are preferred.

const Type *pick_type(Mutation *m);
const Type *pick_scalar_type(Mutation *m);
const Type *pick_integer_type(Mutation *m); // wider than i1, and not an index
const Type *pick_buffer_type(Mutation *m);
// A buffer, a counted value or one of a dialect's type; NULL when there can be none.
const Type *pick_owned_type(Mutation *m);
bool type_suits_llvm_dialect(const Type *type);

// complete.c

// Stands for a value that completion will choose: one that suits the operand, such as an index
// within bounds or a divisor that is not zero. Uses of one hole get one value where they can.
Value *hole(Mutation *m, const Type *type);
ValueList holes(Mutation *m, TypeList types);
// Takes an op out of the program, and leaves holes where its results were used.
void op_discard(Op *op);
void mutation_complete(Mutation *m);

// operands.c: what an operand must be for its op to be valid and well defined

// Whether any value of its type would do.
bool operand_is_free(const Use *use);
// Whether it decides when a counted loop or a recursion ends.
bool operand_steers_loop(const Use *use);
// False for an input of an affine op that is no dimension or symbol.
bool operand_obeys_affine_rules(const Use *use);
Value *operand_make(Mutation *m, const Use *use);
// Where to compute an operand of the op.
Place place_for_operands(Op *op);

// values.c: values that dominate a place. All but `value_convert` always give one.

// One that is there already, or else a new one.
Value *value_pick(Mutation *m, Place place, const Type *type);
Value *value_make(Mutation *m, Place place, const Type *type);
Value *value_number(Mutation *m, Place place, const Type *type, int64_t number);
Value *value_condition(Mutation *m, Place place);
// An integer from 0 to 4 or so, constant or not.
Value *value_small(Mutation *m, Place place, const Type *type);
// From one scalar type to another; NULL when no op does that.
Value *value_convert(Mutation *m, Place place, Value *value, const Type *type);
// A constant that stands nowhere yet; completion puts it where it is used.
Value *number(Mutation *m, const Type *type, int64_t value);
// numbers.c
int64_t pick_number(Mutation *m, const Type *type);

// observe.c

// Asks completion to give the value, most of the time, a use that shows in the behaviour.
void want_used(Mutation *m, Value *value);
void want_results_used(Mutation *m, const Op *op);
void put_to_use(Mutation *m, Value *value);
// Sketches a little computation or a side effect.
void add_work(Mutation *m, Place place);

// ownership.c. Mutations see a program without its frees, releases and settling ops.

void ownership_strip(Mutation *m);
void ownership_restore(Mutation *m);

// What the families lend each other

// dialects/arith.c: a scalar that depends on `left`, and on `right` where an op allows it.
Value *combine(Mutation *m, Place place, Value *left, Value *right);

// branches.c
// The blocks before, of and after a range. Only `after` has a terminator.
typedef struct {
    Block *before, *body, *after;
} Cut;
Cut cut_out(OpRange range);
Block *add_block_after(Block *block);
// An edge with holes for arguments.
Edge *add_edge(Mutation *m, Op *terminator, Block *target);
Op *add_jump(Mutation *m, Block *from, Block *target);
// Ends the block in a branch or a switch that may lead to either target.
Op *add_fork(Mutation *m, Block *from, Block *one, Block *other);
// Ends the block as its region's op demands: in a return or a yield.
Op *add_exit(Mutation *m, Block *block);
// Splits the anchor's block, and lets control leave for `target` there.
Op *branch_off(Mutation *m, Op *anchor, Block *target);
// Lets control leave the terminator's block for `target` too.
Edge *lead_to(Mutation *m, Op *terminator, Block *target);
// Makes the range, which starts at a CFG anchor, conditional. Returns the block after it.
Block *branch_around(Mutation *m, OpRange range, Value *condition);
// False when its terminator cannot do without it.
bool drop_edge(Edge *edge);
OpFilter is_known_branch;

// loops.c: the counter's next value, and whether that is still below a small bound.
Value *count_up(Mutation *m, Place place, Value *counter, Value **goes_on);

// dialects/scf.c
// Gives the op a region of one block that ends in the right terminator; returns that terminator.
Op *add_region(Op *op, TypeList arguments);
// One with no `first` when there is none.
OpRange pick_any_range(Mutation *m);
// A loop over holes for its bounds and its step; returns its body's terminator.
Op *add_bounded_loop(Mutation *m, Place place, OpKind kind, const Type *type);
// Often begins a CFG in the region that this terminator ends.
void maybe_add_blocks(Mutation *m, Op *end);
Op *wrap_in_if(Mutation *m, OpRange range, Value *condition);
// Moves a range into the body of a loop that has just been made at its start.
void fill_loop(Mutation *m, OpRange range, Op *body_end);

// lanes.c
// The parameters or the returns.
Channel *channel_of_function(Mutation *m, const Op *function, ChannelKind kind);
bool channel_may_change(const Channel *channel);
bool channel_takes(const Channel *channel, const Type *type);
void add_lane(Mutation *m, Channel *channel, const Type *type);

// calls.c
// A name that no op in a module's block has.
const char *fresh_symbol(Mutation *m, const Block *table, const char *stem);
OpFilter has_body; // a function
Op *add_call(Mutation *m, Op *anchor, const Op *callee);
// An external function of this type that `caller` can call.
Op *declare_external(Mutation *m, Op *caller, const Type *signature);
// A function with a few parameters that returns at once.
Op *add_function(Mutation *m, Place place, const char *name);

// dialects/memref.c
enum { DYNAMIC_EXTENT = 2 }; // the size of each dynamic dimension that is allocated
// A new buffer with all its elements set; NULL when the type allows none.
Value *buffer_make(Mutation *m, Place place, const Type *type);
// True for the stores that directly follow an allocation. Nothing is put among them.
bool initialises_buffer(const Op *op);
// Both leave holes for the indices.
Value *add_load(Mutation *m, Place place, Value *buffer);
void add_store(Mutation *m, Place place, Value *value, Value *buffer);

// dialects/affine.c: turns a load or a store into its affine twin, where that is possible.
void make_access_affine(Mutation *m, Op *access);

// llvm/values.c
// A pointer, a vector or an aggregate; NULL for a buffer.
Value *llvm_value_make(Mutation *m, Place place, const Type *type);
// A lane of a vector or a field of an aggregate; NULL for any other value.
Value *llvm_read_part(Mutation *m, Place place, Value *value);
OperandNeed llvm_operand_need(const Use *use);

// llvm/programs.c
// Sets a target triple, or none.
void llvm_choose_target(Mutation *m);
// Erases what has lost its use or its meaning.
void llvm_tidy(Mutation *m);
void llvm_thin_indirect_branches(Mutation *m);
// Whether some ordinary arguments make the last function end, well defined and with no poison.
bool llvm_runs_well(Mutation *m);
bool llvm_has_stale_block_address(Mutation *m);

// counted.c: NULL and false when the profile has no op for it.
const Type *pick_counted_type(Mutation *m);
Value *counted_make(Mutation *m, Place place, const Type *type);
bool counted_use(Mutation *m, Place place, Value *value);
void counted_settle(Mutation *m, Value *value);
