#include "ir/type.h"

#include "ir/ir.h"
#include "support/hash.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>

static const Type scalars[] = {
    {.kind = TYPE_INTEGER, .text = "i1", .width = 1},
    {.kind = TYPE_INTEGER, .text = "i8", .width = 8},
    {.kind = TYPE_INTEGER, .text = "i16", .width = 16},
    {.kind = TYPE_INTEGER, .text = "i32", .width = 32},
    {.kind = TYPE_INTEGER, .text = "i64", .width = 64},
    {.kind = TYPE_INDEX, .text = "index", .width = 64},
    {.kind = TYPE_FLOAT, .text = "f32", .width = 32},
    {.kind = TYPE_FLOAT, .text = "f64", .width = 64},
};

const Type *const type_i1 = &scalars[0], *const type_i8 = &scalars[1];
const Type *const type_i16 = &scalars[2], *const type_i32 = &scalars[3];
const Type *const type_i64 = &scalars[4], *const type_index = &scalars[5];
const Type *const type_f32 = &scalars[6], *const type_f64 = &scalars[7];

// Buffers of buffers of buffers exist, but beyond this they are merely text.
enum { MAX_MEMREF_NESTING = 8 };

static const Type *intern(Module *module, const char *text, size_t length, int nesting);

static void decode_integer(Type *type) {
    if (type->text[0] != 'i' || !isdigit((unsigned char)type->text[1]))
        return;
    char *end;
    unsigned long width = strtoul(type->text + 1, &end, 10);
    if (!*end && width >= 1 && width <= 64) {
        type->kind = TYPE_INTEGER;
        type->width = (unsigned)width;
    }
}

// The first comma or closing bracket that is not within brackets or a string.
static const char *end_of_element(const char *at) {
    for (int depth = 0; *at; at++) {
        if (*at == '"') {
            while (at[1] && *++at != '"')
                at += at[0] == '\\' && at[1];
        } else if (at[0] == '-' && at[1] == '>') {
            at++;
        } else if (strchr("<([{", *at)) {
            depth++;
        } else if (strchr(">)]}", *at) ? depth-- == 0 : *at == ',' && depth == 0) {
            break;
        }
    }
    return at;
}

static void decode_memref(Module *module, Type *type, int nesting) {
    if (!string_starts_with(type->text, "memref<") || !string_ends_with(type->text, ">"))
        return;
    char *at = (char *)type->text + strlen("memref<");
    VEC(int64_t) shape = {0};
    while (*at == '?' || isdigit((unsigned char)*at)) {
        int64_t size = *at == '?' ? (at++, DYNAMIC_SIZE) : strtoll(at, &at, 10);
        if (*at++ != 'x')
            return;
        vec_push(module->arena, &shape, size);
    }
    const char *end = end_of_element(at);
    if (*at == '*' || end == at || !*end)
        return;
    type->kind = TYPE_MEMREF;
    type->rank = shape.count;
    type->shape = shape.items;
    type->element = intern(module, at, (size_t)(end - at), nesting + 1);
    if (*end == ',') {
        end += 1 + strspn(end + 1, " ");
        type->layout = string_slice(module->arena, end, strlen(end) - 1);
    }
}

static Type *add_type(Module *module, uint64_t key, const char *text, size_t length) {
    Type *type = arena_make(module->arena, Type);
    type->text = string_slice(module->arena, text, length);
    map_put(module->arena, &module->types, key, type);
    return type;
}

static const Type *intern(Module *module, const char *text, size_t length, int nesting) {
    for (size_t i = 0; length <= strlen("index") && i < COUNT_OF(scalars); i++)
        if (strlen(scalars[i].text) == length && memcmp(scalars[i].text, text, length) == 0)
            return &scalars[i];
    uint64_t key = hash_bytes(text, length);
    Type *type = map_get(&module->types, key);
    if (type)
        return type;
    type = add_type(module, key, text, length);
    decode_integer(type);
    if (nesting < MAX_MEMREF_NESTING)
        decode_memref(module, type, nesting);
    return type;
}

const Type *type_from_text(Module *module, const char *text, size_t length) {
    return intern(module, text, length, 0);
}

const Type *type_named(Module *module, const char *text) {
    return type_from_text(module, text, strlen(text));
}

const Type *type_memref(Module *module, const Type *element, size_t rank, const int64_t *shape) {
    Text text = {.arena = module->arena};
    text_add(&text, "memref<");
    for (size_t i = 0; i < rank; i++) {
        if (shape[i] == DYNAMIC_SIZE)
            text_add_char(&text, '?');
        else
            text_add_int(&text, shape[i]);
        text_add_char(&text, 'x');
    }
    text_add(&text, element->text);
    text_add_char(&text, '>');
    return type_from_text(module, text.chars, text.length);
}

static void add_list(Text *text, TypeList types, bool in_parentheses) {
    text_add(text, in_parentheses ? "(" : "");
    for (size_t i = 0; i < types.count; i++) {
        text_add(text, i ? ", " : "");
        text_add(text, types.items[i]->text);
    }
    text_add(text, in_parentheses ? ")" : "");
}

static TypeList import_list(Module *module, TypeList types) {
    TypeList imported = {0};
    FOR_EACH (const Type *, type, types)
        vec_push(module->arena, &imported, type_import(module, type));
    imported.capacity = 0; // so that pushing to a copy of the list leaves this one alone
    return imported;
}

const Type *type_function(Module *module, TypeList inputs, TypeList results) {
    Text text = {.arena = module->arena};
    add_list(&text, inputs, true);
    text_add(&text, " -> ");
    add_list(&text, results, results.count != 1 || results.items[0]->text[0] == '(');
    uint64_t key = hash_bytes(text.chars, text.length);
    Type *type = map_get(&module->types, key);
    if (!type)
        type = add_type(module, key, text.chars, text.length);
    if (type->kind != TYPE_FUNCTION) {
        type->kind = TYPE_FUNCTION;
        type->inputs = import_list(module, inputs);
        type->results = import_list(module, results);
    }
    return type;
}

const Type *type_import(Module *module, const Type *type) {
    if ((uintptr_t)type - (uintptr_t)scalars < sizeof scalars)
        return type;
    if (type->kind != TYPE_FUNCTION)
        return type_named(module, type->text);
    const Type *known = map_get(&module->types, hash_string(type->text));
    return known && known->kind == TYPE_FUNCTION
               ? known
               : type_function(module, type->inputs, type->results);
}

size_t type_dynamic_size_count(const Type *memref) {
    size_t count = 0;
    for (size_t i = 0; i < memref->rank; i++)
        count += memref->shape[i] == DYNAMIC_SIZE;
    return count;
}
