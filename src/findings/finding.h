// One distinct bug, and its record in finding.json.
#pragma once

#include "findings/constructs.h"
#include "findings/subject.h"

enum { FOLDER_FORMAT = 1 };

typedef struct {
    const char *id;
    FailureKind kind;
    const char *signature;

    const char *tool; // NULL for a built-in pass
    StringList tool_arguments;
    const char *version;
    const char *pipeline; // as reduced
    const char *fault;    // or NULL
    const char *profile;  // a built-in one's name, or PROFILE_FILE
    bool places_frees;
    const char *command; // for people to read; the store sets it

    size_t count;
    double first_seen_seconds;
    size_t ops_before, ops_after;
    bool is_reduced; // false while a reduction is under way or was cut short
    bool is_flaky;
    bool fails_without_pass;

    // Not in finding.json, and not set by `finding_read`.
    const char *input, *reduced; // MLIR
    const char *reduced_llvm;    // for an LLVM IR tool
    const char *output;          // what the pass made of `reduced`, or NULL
    const char *evidence;
} Finding;

typedef VEC(Finding *) FindingList;

// A finding's own copy of a profile that is not built in.
#define PROFILE_FILE "ownership.profile"

const char *finding_id(Arena *arena, FailureKind kind, const char *signature);
// The program only goes into the signature.
Finding *finding_new(Arena *arena, const Subject *subject, const Verdict *verdict,
                     const Module *program);

// The reduced program in the language that the tool reads, and its file.
static inline const char *finding_program(const Finding *finding) {
    return finding->reduced_llvm ? finding->reduced_llvm : finding->reduced;
}

static inline const char *finding_program_name(const Finding *finding) {
    return finding->reduced_llvm ? "reduced.ll" : "reduced.mlir";
}

// Both take the finding's folder.
Finding *finding_read(Arena *arena, const char *folder, Error *error);
bool finding_write(Arena *arena, const Finding *finding, const char *folder, Error *error);
