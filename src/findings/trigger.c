#include "findings/trigger.h"

#include "analysis/shapes.h"
#include "ir/query.h"
#include "oracle/symptom.h"
#include "support/bitset.h"

// Parts

static bool is_switch(const Op *op) {
    return op_form(op) == FORM_SWITCH || op_form(op) == FORM_REGION_SWITCH;
}

static bool touches_memory(const Op *op) {
    return op_is(op, READS | WRITES);
}

static bool is_indefinite(const Op *op) {
    return op_form(op) == FORM_POISON || op->kind == OP_LLVM_UNDEF;
}

static bool is_intrinsic(const Op *op) {
    return string_starts_with(op->name, "llvm.intr.");
}

// Each is either a shape or a kind of op. Invalid output goes by the shapes alone, since its
// message already tells which ops are concerned. Other failures leave out the fine-grained shapes,
// which vary too much among the reduced programs of one bug.
static const struct {
    const char *name;
    ShapeSet shape;
    bool (*is_one)(const Op *);
    bool is_fine_grained;
} parts[] = {
    {"a loop", .shape = SHAPE_BIT(SHAPE_CFG_LOOP) | SHAPE_BIT(SHAPE_SELF_LOOP)},
    {"a self loop", .shape = SHAPE_BIT(SHAPE_SELF_LOOP), .is_fine_grained = true},
    {"nested loops", .shape = SHAPE_BIT(SHAPE_NESTED_LOOP), .is_fine_grained = true},
    {"an irreducible loop", .shape = SHAPE_BIT(SHAPE_IRREDUCIBLE_LOOP)},
    {"a repeated successor", .shape = SHAPE_BIT(SHAPE_REPEATED_SUCCESSOR), .is_fine_grained = true},
    {"an unreachable block", .shape = SHAPE_BIT(SHAPE_UNREACHABLE_BLOCK), .is_fine_grained = true},
    {"recursion", .shape = SHAPE_BIT(SHAPE_RECURSION)},
    {"a switch", .is_one = is_switch},
    {"memory", .is_one = touches_memory},
    {"poison or undef", .is_one = is_indefinite},
    {"an intrinsic", .is_one = is_intrinsic},
};

// What the input's run must have for each symptom to show.
static const char *const symptom_parts[SYMPTOM_COUNT] = {
    [SYMPTOM_ENDLESS_RUN_ENDS] = "an endless run",
    [SYMPTOM_POISON_FOR_UNDEF] = "an undef result",
    [SYMPTOM_ON_POISON_ARGUMENT] = "a poison argument",
};

// The constructs come first, and the ops last.
enum {
    FIRST_SYMPTOM = CONSTRUCT_COUNT,
    FIRST_PART = FIRST_SYMPTOM + SYMPTOM_COUNT,
    FIRST_OP = MAX_TRIGGER_PARTS
};
_Static_assert(FIRST_PART + COUNT_OF(parts) <= FIRST_OP, "raise MAX_TRIGGER_PARTS");

// NULL for a bit that is not in use.
static const char *name_of(size_t bit) {
    if (bit < CONSTRUCT_COUNT)
        return construct_names[bit];
    if (bit < FIRST_PART)
        return symptom_parts[bit - FIRST_SYMPTOM];
    if (bit < FIRST_PART + COUNT_OF(parts))
        return parts[bit - FIRST_PART].name;
    return bit > FIRST_OP + OP_UNKNOWN ? op_table[bit - FIRST_OP]->name : NULL;
}

static Bitset bits_of(Trigger *trigger) {
    return (Bitset){trigger->words, COUNT_OF(trigger->words)};
}

// From programs

static bool has_op(const Module *program, bool (*is_one)(const Op *)) {
    FOR_EACH_NESTED_OP (op, program->root)
        if (is_one(op))
            return true;
    return false;
}

static Trigger parts_of(Arena *arena, const Verdict *verdict, const Module *program) {
    bool has_message = verdict->kind == FAILURE_INVALID_OUTPUT;
    Trigger trigger = {{has_message ? 0 : constructs_of(arena, program)}};
    Symptom symptom = symptom_in_signature(verdict->signature);
    if (symptom_parts[symptom])
        bitset_add(bits_of(&trigger), FIRST_SYMPTOM + symptom);
    ShapeSet shapes = shapes_of(arena, program);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (has_message ? !parts[i].shape : parts[i].is_fine_grained)
            continue;
        if (parts[i].is_one ? has_op(program, parts[i].is_one) : (shapes & parts[i].shape) != 0)
            bitset_add(bits_of(&trigger), FIRST_PART + i);
    }
    return trigger;
}

Trigger trigger_of(Arena *arena, const Verdict *verdict, const Module *program) {
    if (verdict->kind == FAILURE_CRASH)
        return (Trigger){0};
    Trigger trigger = parts_of(arena, verdict, program);
    StringList culprits = culprit_ops(arena, verdict, program);
    FOR_EACH (const char *, name, culprits)
        bitset_add(bits_of(&trigger), FIRST_OP + op_kind_named(name, strlen(name)));
    return trigger;
}

Trigger triggers_in(Arena *arena, const Verdict *verdict, const Module *program) {
    Trigger all = parts_of(arena, verdict, program);
    FOR_EACH_NESTED_OP (op, program->root)
        bitset_add(bits_of(&all), FIRST_OP + op->kind);
    return all;
}

// As sets

bool trigger_includes(Trigger whole, Trigger part) {
    return bitset_includes(bits_of(&whole), bits_of(&part));
}

bool triggers_are_nested(Trigger a, Trigger b) {
    return trigger_includes(a, b) || trigger_includes(b, a);
}

Constructs trigger_constructs(Trigger trigger) {
    return trigger.words[0] & ((1U << CONSTRUCT_COUNT) - 1);
}

bool trigger_has_ops(Trigger trigger) {
    return !trigger_includes((Trigger){{((uint64_t)1 << FIRST_OP) - 1}}, trigger);
}

// As names

StringList trigger_names(Arena *arena, Trigger trigger) {
    StringList names = {0};
    for (size_t bit = 0; bit < TRIGGER_BITS; bit++)
        if (bitset_has(bits_of(&trigger), bit) && name_of(bit))
            vec_push(arena, &names, name_of(bit));
    return names;
}

Trigger trigger_named(StringList names) {
    Trigger trigger = {0};
    for (size_t bit = 0; bit < TRIGGER_BITS; bit++)
        if (name_of(bit) && string_is_among(name_of(bit), names))
            bitset_add(bits_of(&trigger), bit);
    return trigger;
}
