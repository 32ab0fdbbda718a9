// The custom syntax of modules, functions, calls and returns.
#include "ir/query.h"
#include "text/syntax.h"

// module @name attributes {...} {...}

static void read_module(Reader *reader, Op *op) {
    if (*reader->at == '@')
        property_set(op, "sym_name", literal_of_symbol(reader->arena, scan_symbol(reader)));
    read_keyword_dictionary(reader, op);
    Region *region = read_region(reader, op, NO_PARAMETERS);
    if (!region->blocks.count)
        region_add_block(region);
}

static void write_module(Writer *writer, const Op *op) {
    const char *name = property_value(op, "sym_name");
    if (name)
        emit(writer, " @$s", symbol_of_literal(writer->arena, name));
    emit(writer, "$A ", op);
    emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL);
}

const Syntax module_syntax = {read_module, write_module, NULL};

// func.func private @name(%a: A {...}) -> (R {...}) attributes {...} {...}
// llvm.func internal @name(A) -> R

#define VISIBILITIES STRINGS("private", "public", "nested")
#define LINKAGES                                                                                   \
    STRINGS("private", "internal", "available_externally", "linkonce", "weak", "common",           \
            "appending", "extern_weak", "linkonce_odr", "weak_odr", "external")

// The word before the function's name stands for a property, whose value has it within.
typedef struct {
    const char *property, *format;
} Qualifier;

static Qualifier qualifier_of(const Op *op) {
    return op->kind == OP_FUNC ? (Qualifier){"sym_visibility", "\"%s\""}
                               : (Qualifier){"linkage", "#llvm.linkage<%s>"};
}

static void read_qualifier(Reader *reader, Op *op) {
    StringList words = op->kind == OP_FUNC ? VISIBILITIES : LINKAGES;
    Qualifier qualifier = qualifier_of(op);
    FOR_EACH (const char *, word, words) {
        if (scan_if(reader, word)) {
            property_set(op, qualifier.property,
                         string_printf(reader->arena, qualifier.format, word));
            return;
        }
    }
}

// Empty when the function has none, and NULL when there is no word for what it has.
static const char *qualifier_word(Arena *arena, const Op *op) {
    if (op->kind == OP_FUNC && op->is_private)
        return "private";
    Qualifier qualifier = qualifier_of(op);
    const char *value = property_value(op, qualifier.property);
    if (!value)
        return "";
    StringList words = op->kind == OP_FUNC ? VISIBILITIES : LINKAGES;
    FOR_EACH (const char *, word, words)
        if (string_equal(value, string_printf(arena, qualifier.format, word)))
            return word;
    return NULL;
}

// The arguments or the results.
typedef struct {
    TypeList types;
    StringList dictionaries;
    bool has_attributes;
} Slots;

static const Type *read_slot(Reader *reader, Slots *slots) {
    vec_push(reader->arena, &slots->types, read_type(reader));
    const char *dictionary = *reader->at == '{' ? read_attribute(reader) : "{}";
    slots->has_attributes |= !string_equal(dictionary, "{}");
    vec_push(reader->arena, &slots->dictionaries, dictionary);
    return vec_last(&slots->types);
}

static void keep_dictionaries(Reader *reader, Op *op, const char *name, Slots slots) {
    if (slots.has_attributes)
        property_set(op, name,
                     string_printf(reader->arena, "[%s]",
                                   string_join(reader->arena, slots.dictionaries, ", ")));
}

static ParameterList read_arguments(Reader *reader, Slots *inputs) {
    ParameterList parameters = {0};
    bool more = scan_list(reader, "(", ")");
    for (bool are_named = *reader->at == '%'; more; more = scan_more(reader, ")")) {
        Parameter parameter = {0};
        if (are_named) {
            parameter.name.token = scan_identifier(reader, '%');
            scan_expect(reader, ":");
        }
        parameter.type = read_slot(reader, inputs);
        parameter.location = read_location(reader);
        if (are_named)
            vec_push(reader->arena, &parameters, parameter);
    }
    return parameters;
}

static Slots read_function_results(Reader *reader) {
    Slots results = {0};
    if (!scan_if(reader, "->"))
        return results;
    if (*reader->at != '(')
        return (Slots){.types = read_result_types(reader)};
    for (bool more = scan_list(reader, "(", ")"); more; more = scan_more(reader, ")"))
        read_slot(reader, &results);
    return results;
}

static void read_function(Reader *reader, Op *op) {
    read_qualifier(reader, op);
    op->symbol = scan_symbol(reader);
    Slots inputs = {0};
    ParameterList parameters = read_arguments(reader, &inputs);
    Slots results = read_function_results(reader);
    if (op->kind == OP_LLVM_FUNC && results.types.count == 1 &&
        string_equal(results.types.items[0]->text, "!llvm.void"))
        results.types.count = 0;
    op->signature = type_function(reader->module, inputs.types, results.types);
    keep_dictionaries(reader, op, "arg_attrs", inputs);
    keep_dictionaries(reader, op, "res_attrs", results);
    read_keyword_dictionary(reader, op);

    const char *body = reader->at;
    if (*body != '{' || string_starts_with(body, "{-#"))
        op_add_region(op);
    else if (!read_region(reader, op, parameters)->blocks.count)
        reader_refuse(reader, body, "a function's body cannot be empty; leave out the braces");
}

static StringList slot_dictionaries(Arena *arena, const Op *op, const char *name) {
    const char *value = property_value(op, name);
    return value ? bracketed_items(arena, value) : (StringList){0};
}

static void write_slots(Writer *writer, TypeList types, StringList dictionaries,
                        const Block *entry) {
    for (size_t i = 0; i < types.count; i++) {
        emit(writer, i ? ", " : "");
        if (entry)
            emit(writer, "$v: ", block_argument(entry, i));
        emit(writer, "$t", types.items[i]);
        if (dictionaries.count && !string_equal(dictionaries.items[i], "{}"))
            emit(writer, " $s", dictionaries.items[i]);
        emit_location(writer, entry ? block_argument(entry, i)->location : NULL);
    }
}

static void write_function(Writer *writer, const Op *op) {
    const char *qualifier = qualifier_word(writer->arena, op);
    emit(writer, "$s$s @$s(", *qualifier ? " " : "", qualifier, op->symbol);
    write_slots(writer, op->signature->inputs, slot_dictionaries(writer->arena, op, "arg_attrs"),
                op_entry(op, 0));
    emit(writer, ")");
    TypeList results = op->signature->results;
    if (results.count) {
        StringList dictionaries = slot_dictionaries(writer->arena, op, "res_attrs");
        bool is_plain = results.count == 1 && !dictionaries.count && *results.items[0]->text != '(';
        emit(writer, is_plain ? " -> " : " -> (");
        write_slots(writer, results, dictionaries, NULL);
        emit(writer, is_plain ? "" : ")");
    }
    emit(writer, function_is_external(op) ? "$A" : "$A ", op);
    if (!function_is_external(op))
        emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL);
}

static bool dictionaries_fit(Arena *arena, const Op *op, const char *name, size_t slot_count) {
    StringList dictionaries = slot_dictionaries(arena, op, name);
    bool says_something = false;
    FOR_EACH (const char *, dictionary, dictionaries) {
        if (*dictionary != '{')
            return false;
        says_something |= !string_equal(dictionary, "{}");
    }
    return !op_attribute(op, name) || (says_something && dictionaries.count == slot_count);
}

static bool function_fits(Arena *arena, const Op *op) {
    return !(op->kind == OP_LLVM_FUNC && llvm_function_has_clauses(op)) &&
           qualifier_word(arena, op) &&
           dictionaries_fit(arena, op, "arg_attrs", op->signature->inputs.count) &&
           dictionaries_fit(arena, op, "res_attrs", op->signature->results.count);
}

const Syntax function_syntax = {read_function, write_function, function_fits};

// func.call @name(%a) : (A) -> R

static void read_call(Reader *reader, Op *op) {
    op->symbol = scan_symbol(reader);
    NameList arguments = read_names_between(reader, "(", ")");
    read_dictionary(reader, op, false);
    scan_expect(reader, ":");
    TypeList inputs, results;
    read_signature(reader, &inputs, &results);
    add_operand_values(op, resolve_names(reader, arguments, inputs));
    add_result_types(op, results);
}

static void write_call(Writer *writer, const Op *op) {
    emit(writer, " @$s($V)$a : ($T) -> $r", op->symbol, op->operands, op, op->operands, op);
}

const Syntax call_syntax = {read_call, write_call, NULL};

// func.return %a, %b : A, B

static void read_yield(Reader *reader, Op *op) {
    read_dictionary(reader, op, false);
    add_operand_values(op, read_typed_values(reader));
}

static void write_yield(Writer *writer, const Op *op) {
    emit(writer, op->operands.count ? "$a $V : $T" : "$a", op, op->operands, op->operands);
}

const Syntax yield_syntax = {read_yield, write_yield, NULL};
