// The built-in profiles, and the questions that a profile answers.
#include "profile/profile.h"

#include "profile/pipeline_text.h"
#include "support/text.h"

static const struct {
    const char *name, *text;
} builtins[] = {
#include "profiles.def"
};

// A `*` stands for any run of characters.
static bool matches(const char *pattern, const char *name) {
    const char *after_star = NULL, *retry = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (*pattern == *name) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static bool any_matches(StringList patterns, StringList names) {
    FOR_EACH (const char *, pattern, patterns)
        FOR_EACH (const char *, name, names)
            if (matches(pattern, name))
                return true;
    return false;
}

Profile *profile_builtin(Arena *arena, const char *name) {
    Error error;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (string_equal(builtins[i].name, name))
            return profile_read(arena, builtins[i].text, &error);
    return NULL;
}

StringList profile_builtin_names(Arena *arena) {
    StringList names = {0};
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        vec_push(arena, &names, builtins[i].name);
    return names;
}

// In a pipeline, the pass that places frees decides what the input must be like.
Profile *profile_for_passes(Arena *arena, StringList pass_names) {
    Profile *claimant = NULL;
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        Profile *profile = profile_builtin(arena, builtins[i].name);
        if (profile_expects_placing(profile, pass_names))
            return profile;
        if (!claimant && any_matches(profile->passes, pass_names))
            claimant = profile;
    }
    return claimant ? claimant : profile_builtin(arena, "default");
}

bool profile_expects_placing(const Profile *profile, StringList pass_names) {
    return any_matches(profile->placing_passes, pass_names);
}

// MLIR has several spellings for a flag's value.
static const char *canonical_option(Arena *arena, const char *option) {
    size_t length = strcspn(option, "=");
    const char *value = option[length] ? option + length + 1 : "true";
    if (string_is_among(value, STRINGS("1", "True", "TRUE")))
        value = "true";
    else if (string_is_among(value, STRINGS("0", "False", "FALSE")))
        value = "false";
    return string_printf(arena, "%.*s=%s", (int)length, option, value);
}

static StringList options_of(Arena *arena, PipelineStep step) {
    StringList options = string_split(arena, step.options, "{} \t\n");
    for (size_t i = 0; i < options.count; i++)
        options.items[i] = canonical_option(arena, options.items[i]);
    return options;
}

// Whether a pass of the pipeline has the pattern's name and all of its options.
static bool has_pass(Arena *arena, const char *pipeline, PipelineStep pattern) {
    PipelineSteps steps = pipeline_steps(arena, pipeline);
    StringList wanted = options_of(arena, pattern);
    FOR_EACH (PipelineStep, step, steps) {
        bool is_match = !step.nested && matches(pattern.name, step.name);
        FOR_EACH (const char *, option, wanted)
            is_match = is_match && string_is_among(option, options_of(arena, step));
        if (is_match || (step.nested && has_pass(arena, step.nested, pattern)))
            return true;
    }
    return false;
}

static bool has_leaking_pass(Arena *arena, const Profile *profile, const char *pipeline) {
    FOR_EACH (const char *, text, profile->leaking_passes) {
        PipelineSteps patterns = pipeline_steps(arena, text);
        FOR_EACH (PipelineStep, pattern, patterns)
            if (has_pass(arena, pipeline, pattern))
                return true;
    }
    return false;
}

Contract contract_for(Arena *arena, const Profile *profile, const char *pipeline,
                      bool is_external_tool) {
    StringList pass_names = pipeline_pass_names(arena, pipeline);
    Contract contract = {.profile = profile,
                         .places_frees = profile_expects_placing(profile, pass_names),
                         .structured_loops_end = is_external_tool,
                         .may_add_buffers = is_external_tool};
    for (const char *at = pipeline; at && (at = strstr(at, "index-bitwidth=")); at++)
        contract.narrows_index |= !string_starts_with(strchr(at, '='), "=0") &&
                                  !string_starts_with(strchr(at, '='), "=64");
    if (string_is_among("arith-emulate-wide-int", pass_names))
        contract.emulated_width = strstr(pipeline, "widest-int-supported") ? ANY_WIDTH : 64;
    // What a pass leaves undone is true of it under any profile.
    contract.may_drop_frees = has_leaking_pass(arena, profile, pipeline) ||
                              has_leaking_pass(arena, profile_builtin(arena, "default"), pipeline);
    if (is_external_tool)
        contract.returns =
            any_matches(profile->local_passes, pass_names) ? RETURNS_UNMANAGED : RETURNS_OWNED;
    return contract;
}

bool profile_counts(const Profile *profile, const Type *type) {
    if (type->text[0] != '!')
        return false;
    FOR_EACH (const char *, counted, profile->counted_types) {
        size_t length = strlen(counted);
        if (strncmp(type->text, counted, length) == 0 &&
            (type->text[length] == '\0' || type->text[length] == '<'))
            return true;
    }
    return false;
}

static bool has_types_of(const Rule *rule, const Op *op) {
    if (!rule->has_types || rule->operand_types.count != op->operands.count ||
        rule->result_types.count != op->results.count)
        return false;
    FOR_EACH (const char *, type, rule->operand_types)
        if (!string_equal(type, op_operand(op, type_at)->type->text))
            return false;
    FOR_EACH (const char *, type, rule->result_types)
        if (!string_equal(type, op_result(op, type_at)->type->text))
            return false;
    return true;
}

// The rule with the op's very types, or else the first that matches its name.
const Rule *profile_rule(const Profile *profile, const Op *op) {
    const Rule *first = NULL;
    if (op->kind != OP_UNKNOWN)
        return NULL;
    for (size_t i = 0; i < profile->rules.count; i++) {
        const Rule *rule = &profile->rules.items[i];
        if (!matches(rule->op_name, op->name))
            continue;
        if (has_types_of(rule, op))
            return rule;
        first = first ? first : rule;
    }
    return first;
}

const Rule *profile_rule_for(const Profile *profile, Role role) {
    for (size_t i = 0; i < profile->rules.count; i++)
        if (profile->rules.items[i].role == role)
            return &profile->rules.items[i];
    return NULL;
}

Op *profile_make_count_op(const Profile *profile, Role role, Module *module, Value *value) {
    const Rule *rule = profile_rule_for(profile, role);
    Op *op = op_new_unknown(module, rule->op_name);
    op_add_operand(op, value);
    FOR_EACH (Attribute, attribute, rule->attributes)
        op_set_attribute(op, attribute);
    return op;
}
