#include "mutators/learned_shapes.h"

#include "support/hash.h"
#include "support/text.h"

// The sizes, each with its `x`, as offsets into the type's text.
typedef struct {
    size_t start, end;
} Span;

static Span span_of_sizes(const Type *type) {
    const char *text = type->text, *bracket = strchr(text, '<');
    size_t start = bracket ? (size_t)(bracket - text) + 1 : 0, end = start;
    for (size_t size; (size = strspn(text + end, "0123456789?[]")) && text[end + size] == 'x';)
        end += size + 1;
    return (Span){start, end};
}

uint64_t type_kin(const Type *type) {
    Span sizes = span_of_sizes(type);
    return hash_combine(hash_bytes(type->text, sizes.start), hash_string(type->text + sizes.end));
}

static const char *shape_text(Arena *arena, const Type *type) {
    Span sizes = span_of_sizes(type);
    return string_slice(arena, type->text + sizes.start, sizes.end - sizes.start);
}

StringList type_sizes(Arena *arena, const Type *type) {
    return string_split(arena, shape_text(arena, type), "x");
}

static const char *follow(const char *size, StringList from, StringList to) {
    for (size_t i = 0; i < from.count && from.count == to.count; i++)
        if (string_equal(size, from.items[i]))
            return to.items[i];
    return size;
}

const Type *type_reshape(Module *module, const Type *type, const Type *from, const Type *to) {
    Arena *arena = module->arena;
    if (string_equal(type->text, from->text))
        return type_import(module, to);
    StringList sizes = type_sizes(arena, type);
    if (!sizes.count || type->kind == TYPE_FUNCTION)
        return type_import(module, type);
    Span span = span_of_sizes(type);
    Text text = {.arena = arena};
    text_add_bytes(&text, type->text, span.start);
    if (string_equal(shape_text(arena, type), shape_text(arena, from)))
        text_add(&text, shape_text(arena, to));
    else
        FOR_EACH (const char *, size, sizes)
            text_printf(&text, "%sx", follow(size, type_sizes(arena, from), type_sizes(arena, to)));
    text_add(&text, type->text + span.end);
    return type_named(module, text.chars);
}
