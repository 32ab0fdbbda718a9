// What the names of values and blocks stand for. A value's name is visible until its region ends.
// Used before it is defined, it gets a placeholder, whose uses the definition takes over.
#include "support/hash.h"
#include "text/reader.h"

typedef struct Binding {
    Value *value; // NULL once its region has ended
    bool is_placeholder;
    Name first_use; // of a placeholder
} Binding;

typedef struct Label {
    Block *block; // detached until it is defined
    Token first_mention;
} Label;

// Values

static Binding *binding_of(Reader *reader, Name name) {
    uint64_t key = hash_bytes(name.token.start, name.token.length) + name.index;
    Binding *binding = map_get(&reader->scopes.values, key);
    if (!binding) {
        binding = arena_make(reader->arena, Binding);
        map_put(reader->arena, &reader->scopes.values, key, binding);
    }
    return binding;
}

static const char *name_text(Reader *reader, Name name) {
    const char *text = string_slice(reader->arena, name.token.start, name.token.length);
    return name.index ? string_printf(reader->arena, "%s#%zu", text, name.index) : text;
}

// A dialect's type or a layout may have several spellings, which only a tool can tell are equal.
static bool may_be_spelt_otherwise(const Type *type) {
    return strpbrk(type->text, "!#,");
}

static void check_type(Reader *reader, Name use, const Type *used, const Type *actual) {
    if (used == actual)
        return;
    const char *cause = string_printf(reader->arena, "%s is used as %s, but its type is %s",
                                      name_text(reader, use), used->text, actual->text);
    bool is_certain = type_is_scalar(used) || type_is_scalar(actual) ||
                      !(may_be_spelt_otherwise(used) || may_be_spelt_otherwise(actual));
    if (is_certain)
        reader_refuse(reader, use.token.start, "%s", cause);
    reader_needs_tool(reader, use.token.start,
                      string_printf(reader->arena,
                                    "%s, and irfuzz cannot tell whether these are "
                                    "the same",
                                    cause));
}

void scope_define_value(Reader *reader, Name name, Value *value) {
    Binding *binding = binding_of(reader, name);
    if (binding->is_placeholder) {
        check_type(reader, binding->first_use, binding->value->type, value->type);
        value_replace_uses(binding->value, value);
    } else if (binding->value) {
        reader_refuse(reader, name.token.start, "%s is defined twice", name_text(reader, name));
    }
    *binding = (Binding){.value = value};
    vec_push(reader->arena, &reader->scopes.visible, binding);
}

Value *scope_value(Reader *reader, Name name, const Type *type) {
    Binding *binding = binding_of(reader, name);
    if (!binding->value) {
        *binding = (Binding){arena_make(reader->arena, Value), true, name};
        binding->value->type = type;
        vec_push(reader->arena, &reader->scopes.used_early, binding);
    }
    check_type(reader, name, type, binding->value->type);
    return binding->value;
}

void scopes_finish(Reader *reader) {
    FOR_EACH (Binding *, binding, reader->scopes.used_early)
        if (binding->is_placeholder)
            reader_refuse(reader, binding->first_use.token.start, "%s is not defined",
                          name_text(reader, binding->first_use));
}

// Blocks

Block *scope_block(Reader *reader, Token name) {
    uint64_t key = hash_combine(hash_bytes(name.start, name.length), KEY_OF(reader->region));
    Label *label = map_get(&reader->scopes.labels, key);
    if (!label) {
        label = arena_make(reader->arena, Label);
        *label = (Label){block_new(reader->module), name};
        map_put(reader->arena, &reader->scopes.labels, key, label);
        vec_push(reader->arena, &reader->scopes.open_labels, label);
    }
    return label->block;
}

Block *scope_define_block(Reader *reader, Token name) {
    Block *block = scope_block(reader, name);
    if (block->region)
        reader_refuse(reader, name.start, "the block %.*s is defined twice", (int)name.length,
                      name.start);
    block_move(block, reader->region, reader->region->blocks.count);
    return block;
}

// Regions

Scope scope_open(Reader *reader, Region *region) {
    Scope scope = {reader->region, reader->scopes.visible.count, reader->scopes.open_labels.count};
    reader->region = region;
    return scope;
}

void scope_close(Reader *reader, Scope scope) {
    Scopes *scopes = &reader->scopes;
    for (size_t i = scope.label_count; i < scopes->open_labels.count; i++) {
        Token name = scopes->open_labels.items[i]->first_mention;
        if (!scopes->open_labels.items[i]->block->region)
            reader_refuse(reader, name.start, "the block %.*s is not defined in this region",
                          (int)name.length, name.start);
    }
    scopes->open_labels.count = scope.label_count;
    while (scopes->visible.count > scope.visible_count)
        vec_pop(&scopes->visible)->value = NULL;
    reader->region = scope.outer;
}
