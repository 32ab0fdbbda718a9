// A profile says which ops to generate, and who must free what. Users write one as a small text
// file, described in docs/profiles.md; the ones in profiles/ are built in.
#pragma once

#include "ir/ir.h"
#include "support/error.h"

typedef enum {
    ROLE_CREATE,  // each counted result is a new object
    ROLE_RETAIN,  // adds references to its counted operand
    ROLE_RELEASE, // drops them
    ROLE_USE,     // needs its counted operands alive
    ROLE_ALIAS,   // its counted result is its counted operand, with no new reference
    ROLE_SETTLE,  // a use that also drops the reference which a runtime held since creation
} Role;

// One op of the profile's dialect. With `has_types` the generator can build it as it stands.
typedef struct {
    Role role;
    const char *op_name; // without types, it may be a pattern
    bool has_types;
    StringList operand_types, result_types;
    VEC(Attribute) attributes;
    const char *count_attribute; // of a retain or release: says by how many; NULL for always one
    bool is_pending;             // of a create: the runtime holds a reference until it is settled
} Rule;

typedef struct {
    const char *name;
    const char *summary;
    const char *text;          // as it was read
    StringList passes;         // patterns, with `*`, of the passes for which it is the default
    StringList placing_passes; // patterns of the passes that are to place the frees or releases
    OpSet ops;                 // the known ops to generate
    StringList counted_types;  // each also stands for its parameterized forms: `!a.b` for `!a.b<c>`
    VEC(Rule) rules;
    bool callee_owns_arguments; // of counted types; otherwise it borrows. A caller owns results.
    const char *return_op;      // the dialect's own way to return from a function, or NULL
    StringList local_passes;    // a tool's placing passes that leave alone what a function returns
    StringList leaking_passes;  // patterns, with options, of passes that leave frees to a later one
    bool ignores_ownership;     // its passes run before frees are placed, and owe no balance
} Profile;

Profile *profile_read(Arena *arena, const char *text, Error *error);
// A built-in profile by name.
Profile *profile_builtin(Arena *arena, const char *name);
StringList profile_builtin_names(Arena *arena);
// The built-in profile that claims one of these passes, or else the default one.
Profile *profile_for_passes(Arena *arena, StringList pass_names);
bool profile_expects_placing(const Profile *profile, StringList pass_names);

bool profile_counts(const Profile *profile, const Type *type);
// NULL when the profile does not mention the op.
const Rule *profile_rule(const Profile *profile, const Op *op);
// The first rule with this role, or NULL.
const Rule *profile_rule_for(const Profile *profile, Role role);
// A detached op that retains or releases `value` once.
Op *profile_make_count_op(const Profile *profile, Role role, Module *module, Value *value);

// What a pass that places frees promises about the buffers that a function returns.
typedef enum {
    RETURNS_DISTINCT,  // each result is the caller's to free, and aliases no argument or result
    RETURNS_OWNED,     // likewise, but results may alias each other
    RETURNS_UNMANAGED, // nothing: a result may be an argument, and nobody need free it
} ReturnPromise;

enum { ANY_WIDTH = -1 };

// What a pass owes, and what it may take for granted.
typedef struct {
    const Profile *profile;
    // It gets programs with no frees or releases, and owes a balanced output. Otherwise it must
    // leave a balanced program balanced.
    bool places_frees;
    // MLIR deletes an unused scf loop with no effects whether or not it ends, so a real tool is not
    // blamed for that. Built-in passes need `mustprogress`.
    bool structured_loops_end;
    // A real tool's pass may be meant to run before frees are placed, so it owes none for a buffer
    // that it adds.
    bool may_add_buffers;
    bool may_drop_frees; // the profile calls one of the passes leaking
    ReturnPromise returns;
    bool narrows_index; // a lowering makes an index an integer of fewer than 64 bits
    // Of the integers that a pass splits into halves, taking an index to fit one half; or 0.
    long emulated_width;
    // The major release of the tool, for what LLVM has changed the meaning of. 0 for the latest.
    int llvm_release;
} Contract;

Contract contract_for(Arena *arena, const Profile *profile, const char *pipeline,
                      bool is_external_tool);
