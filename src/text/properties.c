// The properties of the known ops: how each is written, and which value is as good as none.
#include "text/properties.h"

typedef struct {
    const char *name;
    PropertyRole role;
    OpKind kinds[10];
    const char *prefix;        // of every value that a clause can say; NULL for a unit attribute
    const char *default_value; // or NULL
} Property;

#define DERIVED PROPERTY_DERIVED
#define FOREIGN PROPERTY_FOREIGN
#define CLAUSE PROPERTY_CLAUSE
#define LISTED PROPERTY_LISTED
#define FUNCTIONS OP_FUNC, OP_LLVM_FUNC
#define VIEW_OPS OP_SUBVIEW, OP_REINTERPRET_CAST
#define FLOAT_OPS OP_ADDF, OP_SUBF, OP_MULF, OP_DIVF, OP_NEGF, OP_CMPF
#define WRAPPING_OPS OP_ADDI, OP_SUBI, OP_MULI, OP_SHLI, OP_TRUNCI

// clang-format off
static const Property properties[] = {
    {"sym_name",              DERIVED, {FUNCTIONS},        NULL, NULL},
    {"function_type",         DERIVED, {FUNCTIONS},        NULL, NULL},
    {"callee",                DERIVED, {OP_CALL},          NULL, NULL},
    {"value",                 DERIVED, {OP_CONSTANT},      NULL, NULL},
    {"predicate",             DERIVED, {OP_CMPI, OP_CMPF}, NULL, NULL},
    {"case_values",           DERIVED, {OP_SWITCH},        NULL, NULL},
    {"case_operand_segments", DERIVED, {OP_SWITCH},        NULL, NULL},
    {"cases",                 DERIVED, {OP_INDEX_SWITCH},  NULL, NULL},
    {"step",                  DERIVED, {OP_AFFINE_FOR},    NULL, NULL},
    {"lower_bound",           DERIVED, {OP_AFFINE_FOR},    NULL, NULL},
    {"upper_bound",           DERIVED, {OP_AFFINE_FOR},    NULL, NULL},

    {"unsignedCmp",    FOREIGN, {OP_FOR},                      NULL, NULL},
    {"roundingmode",   FOREIGN, {OP_TRUNCF},                   NULL, NULL},
    {"branch_weights", FOREIGN, {OP_COND_BR, OP_LLVM_COND_BR}, NULL, NULL},

    {"sym_name",       CLAUSE, {OP_MODULE},     "\"",               NULL},
    {"sym_visibility", CLAUSE, {OP_FUNC},       "\"",               NULL},
    {"arg_attrs",      CLAUSE, {FUNCTIONS},     "[",                NULL},
    {"res_attrs",      CLAUSE, {FUNCTIONS},     "[",                NULL},
    {"linkage",        CLAUSE, {OP_LLVM_FUNC},  "#llvm.linkage<",   NULL},
    {"CConv",          CLAUSE, {OP_LLVM_FUNC},  "#llvm.cconv<",     NULL},
    {"unnamed_addr",   CLAUSE, {OP_LLVM_FUNC},  "",                 NULL},
    {"visibility_",    CLAUSE, {OP_LLVM_FUNC},  "",                 NULL},
    {"msg",            CLAUSE, {OP_ASSERT},     "\"",               NULL},
    {"value",          CLAUSE, {OP_POISON},     "#",                "#ub.poison"},
    {"fastmath",       CLAUSE, {FLOAT_OPS},     "#arith.fastmath<", "#arith.fastmath<none>"},
    {"fastmath",       CLAUSE, {OP_EXTF, OP_TRUNCF}, "#arith.fastmath<", NULL},
    {"overflowFlags",  CLAUSE, {WRAPPING_OPS},  "#arith.overflow<", "#arith.overflow<none>"},
    {"isExact",        CLAUSE, {OP_DIVSI, OP_DIVUI, OP_SHRSI, OP_SHRUI}, NULL, NULL},
    {"no_inline",      CLAUSE, {OP_EXECUTE_REGION}, NULL,           NULL},
    {"static_offsets", CLAUSE, {VIEW_OPS},      "array<i64",        NULL},
    {"static_sizes",   CLAUSE, {VIEW_OPS},      "array<i64",        NULL},
    {"static_strides", CLAUSE, {VIEW_OPS},      "array<i64",        NULL},
    {"lowerBoundMap",  CLAUSE, {OP_AFFINE_FOR}, "affine_map<",      NULL},
    {"upperBoundMap",  CLAUSE, {OP_AFFINE_FOR}, "affine_map<",      NULL},
    {"map",            CLAUSE, {OP_AFFINE_LOAD, OP_AFFINE_STORE, OP_AFFINE_APPLY}, "affine_map<", NULL},

    {"sym_visibility", LISTED, {OP_MODULE, OP_LLVM_FUNC},        NULL, NULL},
    {"no_inline",      LISTED, {FUNCTIONS, OP_CALL},             NULL, NULL},
    {"arg_attrs",      LISTED, {OP_CALL},                        NULL, NULL},
    {"res_attrs",      LISTED, {OP_CALL},                        NULL, NULL},
    {"nontemporal",    LISTED, {OP_LOAD, OP_STORE},              NULL, NULL},
    {"alignment",      LISTED, {OP_ALLOC, OP_ALLOCA, OP_REALLOC, OP_LOAD, OP_STORE}, NULL, NULL},
};
// clang-format on

const char *const view_list_names[VIEW_LIST_COUNT] = {"static_offsets", "static_sizes",
                                                      "static_strides"};

static const Property *find(OpKind kind, const char *name) {
    static const Property segment_sizes = {.role = DERIVED};
    if (string_equal(name, "operandSegmentSizes") || string_equal(name, "operand_segment_sizes"))
        return &segment_sizes;
    for (const Property *row = properties; row < properties + COUNT_OF(properties); row++)
        for (const OpKind *owner = row->kinds; *owner; owner++)
            if (*owner == kind && string_equal(row->name, name))
                return row;
    return NULL;
}

PropertyRole property_role(OpKind kind, const char *name) {
    const Property *property = find(kind, name);
    return property ? property->role : PROPERTY_NONE;
}

static bool can_be_kept(const Property *property, const char *value) {
    if (property->role != CLAUSE)
        return property->role == LISTED;
    if (!property->prefix || !value)
        return !property->prefix && !value;
    return !*property->prefix ||
           (string_starts_with(value, property->prefix) && !attribute_type_text(value));
}

// What the custom syntax of an llvm.func sets unasked. Generic syntax sets only the last two.
static const Attribute implied_clauses[] = {
    {"unnamed_addr", "0 : i64", true},
    {"CConv", "#llvm.cconv<ccc>", true},
    {"visibility_", "0 : i64", true},
};

bool llvm_function_has_clauses(const Op *op) {
    for (size_t i = 0; i < COUNT_OF(implied_clauses); i++)
        if (op_attribute(op, implied_clauses[i].name))
            return true;
    return false;
}

static bool has_value(const Op *op, const char *name, const char *expected) {
    const char *value = property_value(op, name);
    return value && string_equal(value, expected);
}

// A function that needs generic syntax keeps them all, since MLIR 15 fills in no defaults.
static void drop_implied_clauses(Op *op) {
    bool are_implied = op_attribute(op, "unnamed_addr");
    for (size_t i = 0; i < COUNT_OF(implied_clauses); i++) {
        Attribute clause = implied_clauses[i];
        are_implied &= !op_attribute(op, clause.name) || has_value(op, clause.name, clause.value);
    }
    for (size_t i = 0; are_implied && i < COUNT_OF(implied_clauses); i++)
        op_remove_attribute(op, implied_clauses[i].name);
    if (!llvm_function_has_clauses(op) && has_value(op, "linkage", "#llvm.linkage<external>"))
        op_remove_attribute(op, "linkage");
}

bool properties_normalize(Reader *reader, Op *op) {
    size_t kept = 0;
    uint64_t seen = 0;
    _Static_assert(COUNT_OF(properties) <= 64, "a bit for each row");
    FOR_EACH (Attribute, attribute, op->attributes) {
        const Property *property = find(op->kind, attribute.name);
        if (property) {
            attribute.value = alias_resolve(reader, attribute.value);
            attribute.is_property = true;
            if (!can_be_kept(property, attribute.value) || seen >> (property - properties) & 1)
                return false;
            seen |= (uint64_t)1 << (property - properties);
            if (property->default_value && attribute.value &&
                string_equal(attribute.value, property->default_value))
                continue;
        }
        op->attributes.items[kept++] = attribute;
    }
    op->attributes.count = kept;
    if (op_form(op) == FORM_FUNCTION && has_value(op, "sym_visibility", "\"private\"")) {
        op->is_private = true;
        op_remove_attribute(op, "sym_visibility");
    }
    if (op->kind == OP_LLVM_FUNC)
        drop_implied_clauses(op);
    return true;
}

bool properties_fit_custom_syntax(const Op *op) {
    FOR_EACH (Attribute, attribute, op->attributes) {
        const Property *property = find(op->kind, attribute.name);
        if (property ? !can_be_kept(property, attribute.value) : attribute.is_property)
            return false;
    }
    return true;
}

const char *property_value(const Op *op, const char *name) {
    const Attribute *attribute = op_attribute(op, name);
    return attribute ? attribute->value : NULL;
}

void property_set(Op *op, const char *name, const char *value) {
    Attribute property = {module_intern(op->module, name), module_intern(op->module, value), true};
    vec_push(op->module->arena, &op->attributes, property);
}

IntegerList view_list(Arena *arena, const Op *op, size_t index) {
    IntegerList list = {0};
    const char *value = property_value(op, view_list_names[index]);
    if (value)
        integers_decode(arena, value, 64, 0, &list);
    return list;
}

MapParts property_map(Arena *arena, const Op *op, const char *name) {
    MapParts parts = {0};
    const char *value = property_value(op, name);
    if (value)
        map_parts_decode(arena, value, &parts);
    return parts;
}
