// What a program promises the optimizer: flags, metadata and attributes. A pass that moves, merges
// or rewrites an op must drop those that no longer hold.
#include "mutators/llvm/builders.h"

#include <inttypes.h>

// Flags

unsigned known_flags(const Mutation *m, OpKind kind) {
    unsigned flags = op_table[kind]->flags;
    if (!has_llvm_release(m, 18))
        flags &= ~(FLAG_DISJOINT | FLAG_NNEG);
    if (!has_llvm_release(m, 19) && kind != OP_LLVM_GEP)
        return kind == OP_LLVM_TRUNC || kind == OP_LLVM_UITOFP ? 0 : flags & ~FLAG_SAMESIGN;
    if (!has_llvm_release(m, 19))
        return FLAG_INBOUNDS;
    return has_llvm_release(m, 20) ? flags : flags & ~FLAG_SAMESIGN;
}

unsigned pick_gep_flags(Mutation *m) {
    return known_flags(m, OP_LLVM_GEP) & ONE_OF(m, unsigned, 0, 0, FLAG_INBOUNDS, FLAG_INBOUNDS,
                                                FLAG_INBOUNDS, FLAG_INBOUNDS,
                                                FLAG_INBOUNDS | FLAG_NUW, FLAG_NUSW, FLAG_NUW);
}

// An op of arith becomes its twin in the llvm dialect when that has flags which it lacks.
static OpKind kind_with_all_flags(const Op *op) {
    if (op->results.count != 1 || type_lane(op_result_type(op)) == type_index ||
        (op->operands.count && type_lane(op_operand_type(op, 0)) == type_index))
        return op->kind;
    switch (op->kind) {
    case OP_ORI: return OP_LLVM_OR;
    case OP_EXTUI: return OP_LLVM_ZEXT;
    case OP_UITOFP: return OP_LLVM_UITOFP;
    case OP_CMPI: return operand_steers_loop(op->operands.items[0]) ? OP_CMPI : OP_LLVM_ICMP;
    default: return op->kind;
    }
}

static bool change_flags(Mutation *m, Op *op) {
    OpKind kind = kind_with_all_flags(op);
    unsigned known = known_flags(m, kind), old = op->flags;
    if (!known || (kind == op->kind && !m->vocabulary->ops.takes_flags[kind] &&
                   !op_kinds_share_dialect(kind, OP_LLVM_FUNC)))
        return false;
    if (kind != op->kind)
        op_become(op, kind);
    op->flags = kind == OP_LLVM_GEP ? pick_gep_flags(m) : known & rng_next(m->rng);
    if (op->flags == old && kind != OP_LLVM_GEP)
        op->flags = old ? 0 : known;
    return true;
}

// Ranges

typedef struct {
    int64_t low, high; // the second is just past the end, and may be the smaller
} Range;

// Most hold the small numbers that most runs compute with.
static Range pick_range_of(Mutation *m, const Type *type) {
    int64_t least = (int64_t)type_least(type);
    int64_t low = ONE_OF(m, int64_t, 0, 0, 0, 1, 1, 2, -1, -8, least, least + 1);
    int64_t high = ONE_OF(m, int64_t, 0, 2, 4, 8, 10, 16, 101, 128, least, least);
    Range range = {(int64_t)type_wrap(type, low), (int64_t)type_wrap(type, high)};
    return range.low == range.high ? (Range){0, least} : range;
}

static bool may_have_range(const Type *type) {
    return type->kind == TYPE_INTEGER && type->width > 1 && type->width <= 64;
}

// Metadata

static void toggle_node(Op *op, const char *name, const char *node) {
    if (op_attribute(op, name))
        op_remove_attribute(op, name);
    else
        llvm_set_text(op, name, node);
}

static void change_metadata(Mutation *m, Op *load) {
    const Type *type = op_result_type(load);
    if (may_have_range(type) && chance(m, 70)) {
        Range range = pick_range_of(m, type);
        llvm_set_text(load, LL_RANGE,
                      string_printf(m->scratch, "!{%s %" PRId64 ", %s %" PRId64 "}", type->text,
                                    range.low, type->text, range.high));
    } else if (type->kind == TYPE_POINTER && chance(m, 50)) {
        toggle_node(load, LL_NONNULL, "!{}");
    } else if (type->kind == TYPE_POINTER) {
        toggle_node(load, chance(m, 50) ? LL_ALIGN : LL_DEREFERENCEABLE, "!{i64 4}");
    }
    if (chance(m, 35))
        toggle_node(load, LL_NOUNDEF, "!{}");
}

// Attributes

static const char *pick_attributes(Mutation *m, const Type *type, bool is_parameter) {
    StringList words = {0};
    if (chance(m, 45))
        vec_push(m->scratch, &words, "noundef");
    if (may_have_range(type) && has_llvm_release(m, 19) && chance(m, 65)) {
        Range range = pick_range_of(m, type);
        vec_push(m->scratch, &words,
                 string_printf(m->scratch, "range(%s %" PRId64 ", %" PRId64 ")", type->text,
                               range.low, range.high));
    }
    if (type->kind == TYPE_POINTER && chance(m, 40))
        vec_push(m->scratch, &words, "nonnull");
    if (type->kind == TYPE_POINTER && chance(m, 60))
        vec_push(m->scratch, &words,
                 ONE_OF(m, const char *, "align 2", "align 4", "align 8", "dereferenceable(4)",
                        "dereferenceable(16)", "align 8 dereferenceable(16)",
                        "dereferenceable_or_null(8)"));
    if (type->kind == TYPE_POINTER && is_parameter && chance(m, 25))
        vec_push(m->scratch, &words, ONE_OF(m, const char *, "noalias", "noalias", "readonly"));
    return string_join(m->scratch, words, " ");
}

static bool is_plain_value(const Type *type) {
    return type->kind != TYPE_OPAQUE && type->kind != TYPE_MEMREF && type != type_index;
}

// Of one parameter or the one result, of a function or a call.
static bool change_slot(Mutation *m, Op *op, TypeList inputs, TypeList results) {
    size_t count = inputs.count + (results.count == 1);
    if (!count)
        return false;
    size_t at = results.count == 1 && chance(m, 30) ? inputs.count : rng_below(m->rng, count);
    bool is_parameter = at < inputs.count;
    const Type *type = is_parameter ? inputs.items[at] : results.items[0];
    if (is_plain_value(type))
        llvm_set_attributes(op, is_parameter ? (int)at : LLVM_RESULT_SLOT,
                            pick_attributes(m, type, is_parameter && op->signature));
    return is_plain_value(type);
}

static bool change_call(Mutation *m, Op *call) {
    ValueList arguments = op_operands_from(m->scratch, call, 0);
    return change_slot(m, call, types_of(m->scratch, arguments),
                       types_of(m->scratch, call->results));
}

// The strongest promise about memory that is plainly true of the body, or "".
static const char *memory_attribute(const Mutation *m, const Op *function) {
    unsigned traits = op_nested_traits(function);
    bool is_new = has_llvm_release(m, 16), names_global = false;
    FOR_EACH_NESTED_OP (op, function)
        names_global |= op->kind == OP_LLVM_ADDRESSOF;
    if (traits & (OPAQUE_EFFECTS | ALLOCATES | FREES) || (traits & WRITES && names_global))
        return "";
    if (traits & WRITES)
        return is_new ? "memory(argmem: readwrite)" : "argmemonly";
    if (traits & READS)
        return is_new ? "memory(read)" : "readonly";
    return is_new ? "memory(none)" : "readnone";
}

static bool is_about_memory(const char *attribute) {
    return string_starts_with(attribute, "memory(") ||
           string_is_among(attribute, STRINGS("argmemonly", "readonly", "readnone"));
}

// `mustprogress` is also an attribute of its own, which the general mutations and trial runs see.
static void set_function_attributes(Mutation *m, Op *function, StringList words) {
    StringList others = {0};
    FOR_EACH (const char *, word, words)
        if (*word && !string_equal(word, MUSTPROGRESS))
            vec_push(m->scratch, &others, word);
    llvm_set_attributes(function, LLVM_FUNCTION_SLOT, string_join(m->scratch, others, " "));
    if (string_is_among(MUSTPROGRESS, words))
        op_set_attribute(function, (Attribute){.name = MUSTPROGRESS});
}

void update_memory_attribute(Mutation *m, Op *function) {
    StringList words = llvm_split_attributes(
        m->scratch, llvm_attributes(m->scratch, function, LLVM_FUNCTION_SLOT));
    FOR_EACH (const char *, word, words) {
        if (is_about_memory(word)) {
            words.items[word_at] = memory_attribute(m, function);
            set_function_attributes(m, function, words);
        }
    }
}

static void change_function_attributes(Mutation *m, Op *function) {
    StringList words = {0};
    if (chance(m, 35) && !avoids(m, SHAPE_MUSTPROGRESS))
        vec_push(m->scratch, &words, MUSTPROGRESS);
    if (chance(m, 35))
        vec_push(m->scratch, &words, chance(m, 70) ? "willreturn nounwind" : "willreturn");
    if (chance(m, function_is_external(function) ? 0 : 25))
        vec_push(m->scratch, &words, memory_attribute(m, function));
    if (chance(m, 30) && !function_is_external(function))
        vec_push(m->scratch, &words,
                 ONE_OF(m, const char *, "noinline", "noinline", "alwaysinline", "optsize"));
    if (chance(m, 60))
        vec_push(m->scratch, &words, pick_target_features(m));
    set_function_attributes(m, function, words);
}

// The mutations

bool change_promises(Mutation *m, Op *op) {
    const OpInfo *info = op_info(op);
    if (op->kind == OP_UNKNOWN || !op_function(op))
        return false;
    if (info->form == FORM_CALL)
        return *op->symbol && change_call(m, op);
    if (op->kind == OP_LLVM_LOAD) {
        change_metadata(m, op);
        return true;
    }
    if (op->results.count == 1 && info->llvm_overloads && op_kind_property(op->kind, "res_attrs") &&
        type_is_scalar(op_result_type(op))) {
        if (!info->llvm_immediate || op->kind == OP_LLVM_IS_FPCLASS || chance(m, 50))
            return change_slot(m, op, NO_TYPES, TYPES(op_result_type(op)));
        op->immediate = !op->immediate;
        return true;
    }
    return change_flags(m, op);
}

bool change_signature_promises(Mutation *m, Op *function) {
    return change_slot(m, function, function->signature->inputs, function->signature->results);
}

static bool may_promise(Mutation *m, const Op *op) {
    return op->operands.count &&
           (known_flags(m, kind_with_all_flags(op)) || op_info(op)->llvm_overloads ||
            op->kind == OP_LLVM_LOAD || op_form(op) == FORM_CALL);
}

static bool mutate_llvm_promise(Mutation *m) {
    bool has_changed = false;
    for (int count = ONE_OF(m, int, 1, 1, 2, 3); count > 0; count--) {
        Op *op = pick_op(m, may_promise);
        has_changed |= op && change_promises(m, op);
    }
    return has_changed;
}

MUTATION(llvm_promise, "change the flags, metadata or attributes of instructions", .weight = 24,
         .is_detail = true, FEATURES(LLVM_IR));

static bool is_function(Mutation *m UNUSED, const Op *op) {
    return op_form(op) == FORM_FUNCTION && !string_starts_with(op->symbol, "llvm.");
}

static bool mutate_llvm_attributes(Mutation *m) {
    Op *function = pick_op(m, is_function);
    if (!function)
        return false;
    if (chance(m, 60))
        return change_signature_promises(m, function);
    change_function_attributes(m, function);
    return true;
}

MUTATION(llvm_attributes, "change the attributes of a function, a parameter or a result",
         .weight = 10, .is_detail = true, FEATURES(LLVM_IR));
