// The built-in reference passes, and the faults that can be switched on in them.
#pragma once

#include "profile/profile.h"

typedef struct {
    const char *name;
    const char *pass;
    const char *summary;
} FaultInfo;

typedef struct {
    Arena *scratch;
    const Profile *profile;
    const FaultInfo *fault; // the one switched on, or NULL
} PassContext;

typedef struct {
    const char *name;
    const char *summary;
    // Takes any module that verifies.
    void (*run)(Module *module, const PassContext *context);
} Pass;

extern const Pass passes[];
extern const size_t pass_count;
extern const FaultInfo faults[];
extern const size_t fault_count;

typedef struct {
    VEC(const Pass *) passes;
    const FaultInfo *fault;
} Pipeline;

// `names` is one pass or several with commas; `fault` may be NULL, and must be of one of them.
bool pipeline_read(Arena *arena, const char *names, const char *fault, Pipeline *pipeline,
                   Error *error);
void pipeline_run(const Pipeline *pipeline, Module *module, const Profile *profile, Arena *scratch);
