// LLVM IR for `opt`. Block arguments become phis, and every edge and block survives.
#pragma once

#include "ir/ir.h"
#include "support/error.h"

enum { LLVM_LATEST = 22 };

// The ops that can be written.
OpSet llvm_writable_ops(void);

// Text for `opt` of the given major version; NULL when the program has an op or a type that cannot
// be written.
const char *llvm_write(Arena *arena, const Module *module, int version, Error *error);
// Several programs as one LLVM module. The names of the functions of program N start with `pN.`.
const char *llvm_write_batch(Arena *arena, Module *const *programs, size_t count, int version,
                             Error *error);
