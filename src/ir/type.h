// A type is its text, and what irfuzz understands of that text. Within a module, equal types are
// the same pointer; the common scalars are the same pointer in every module.
#pragma once

#include "support/vec.h"

#include <stdbool.h>

typedef struct Module Module;
typedef struct Type Type;
typedef VEC(const Type *) TypeList;
#define TYPES(...) VEC_OF(TypeList, const Type *, __VA_ARGS__)
#define NO_TYPES ((TypeList){0})

#define DYNAMIC_SIZE INT64_MIN

typedef enum {
    TYPE_OPAQUE,
    TYPE_INTEGER, // signless, of 1 to 64 bits
    TYPE_INDEX,
    TYPE_FLOAT,  // f32 or f64
    TYPE_MEMREF, // ranked
    TYPE_FUNCTION,
} TypeKind;

struct Type {
    TypeKind kind;
    const char *text;
    unsigned width; // of a scalar, in bits; an index has 64

    const Type *element; // of a memref
    size_t rank;
    const int64_t *shape;
    const char *layout; // the text after the element type's comma, or NULL when there is none

    TypeList inputs, results; // of a function
};

extern const Type *const type_i1, *const type_i8, *const type_i16, *const type_i32, *const type_i64;
extern const Type *const type_index, *const type_f32, *const type_f64;

// Any type but a function's, from text that is spaced as MLIR prints it.
const Type *type_from_text(Module *module, const char *text, size_t length);
const Type *type_named(Module *module, const char *text);
const Type *type_memref(Module *module, const Type *element, size_t rank, const int64_t *shape);
const Type *type_function(Module *module, TypeList inputs, TypeList results);
// The same type, for use in `module`.
const Type *type_import(Module *module, const Type *type);

size_t type_dynamic_size_count(const Type *memref);

static inline bool type_is_int_or_index(const Type *type) {
    return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX;
}

static inline bool type_is_scalar(const Type *type) {
    return type_is_int_or_index(type) || type->kind == TYPE_FLOAT;
}

// The low bits of `bits`, sign-extended: the form in which the IR keeps an integer. True is -1.
static inline int64_t type_wrap(const Type *type, uint64_t bits) {
    unsigned spare = 64 - type->width;
    return (int64_t)(bits << spare) >> spare;
}
