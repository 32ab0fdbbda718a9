// Reads a profile's text: one keyword a line, and then its words. See docs/profiles.md.
#include "profile/profile.h"
#include "support/text.h"

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    Arena *arena;
    Profile *profile;
    Error *error;
    unsigned line;
    const char *start, *at; // in the line
    const char *word;       // where the last thing taken began
} Reader;

#define fail_here(reader, ...)                                                                     \
    fail_at((reader)->error, (reader)->line, (unsigned)((reader)->word - (reader)->start) + 1,     \
            __VA_ARGS__)

static bool take(Reader *reader, const char *spelling) {
    reader->word = reader->at += strspn(reader->at, BLANKS);
    if (!string_starts_with(reader->at, spelling))
        return false;
    reader->at += strlen(spelling);
    return true;
}

// Text up to one of `stops` that is outside brackets and quotes. NULL when there is none.
static const char *take_until(Reader *reader, const char *stops) {
    take(reader, "");
    const char *end = reader->at;
    bool is_quoted = false;
    for (int depth = 0; *end && (depth > 0 || is_quoted || !strchr(stops, *end)); end++) {
        bool is_arrow = end > reader->at && end[-1] == '-' && *end == '>';
        if (is_quoted && *end == '\\' && end[1])
            end++;
        else if (*end == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted && !is_arrow)
            depth += !!strchr("<([{", *end) - !!strchr(">)]}", *end);
    }
    reader->at = end;
    while (end > reader->word && strchr(BLANKS, end[-1]))
        end--;
    return end > reader->word ? string_slice(reader->arena, reader->word, end - reader->word)
                              : NULL;
}

// NULL at the end of the line, or at a comment.
static const char *take_word(Reader *reader) {
    if (take(reader, "#"))
        reader->at += strlen(reader->at);
    return take_until(reader, BLANKS);
}

static bool fail_unknown(Reader *reader, const char *what, const char *word, StringList known) {
    const char *nearest = string_nearest(reader->arena, word, known);
    if (nearest)
        return fail_here(reader, "unknown %s '%s'; did you mean '%s'?", what, word, nearest);
    return fail_here(reader, "unknown %s '%s'; use one of: %s", what, word,
                     string_join(reader->arena, known, ", "));
}

static bool read_word(Reader *reader, const char *what, const char **word) {
    return (*word = take_word(reader)) || fail_here(reader, "expected %s", what);
}

static bool read_words(Reader *reader, const char *what, StringList *words) {
    const char *word;
    if (!read_word(reader, what, &word))
        return false;
    for (; word; word = take_word(reader))
        vec_push(reader->arena, words, word);
    return true;
}

static bool read_choice(Reader *reader, const char *yes, const char *no, bool *choice) {
    const char *word = take_word(reader);
    if (!word || !string_is_among(word, STRINGS(yes, no)))
        return fail_here(reader, "expected '%s' or '%s'", yes, no);
    *choice = string_equal(word, yes);
    return true;
}

// Rules

static bool read_types(Reader *reader, StringList *types) {
    if (take(reader, ")"))
        return true;
    do {
        const char *type = take_until(reader, ",)");
        if (!type)
            return fail_here(reader, "expected a type");
        vec_push(reader->arena, types, type);
    } while (take(reader, ","));
    return take(reader, ")") || fail_here(reader, "expected ')' after the types");
}

static bool read_signature(Reader *reader, Rule *rule) {
    rule->has_types = true;
    if (!read_types(reader, &rule->operand_types))
        return false;
    if (!take(reader, "->"))
        return fail_here(reader, "expected '->' and the result types; write '-> ()' for none");
    if (take(reader, "("))
        return read_types(reader, &rule->result_types);
    const char *type;
    if (!read_word(reader, "a result type", &type))
        return false;
    vec_push(reader->arena, &rule->result_types, type);
    return true;
}

static bool read_attributes(Reader *reader, Rule *rule, bool are_properties) {
    do {
        Attribute attribute = {take_until(reader, "=,}"), NULL, are_properties};
        if (!attribute.name)
            return fail_here(reader, "expected an attribute's name");
        if (take(reader, "=") && !(attribute.value = take_until(reader, ",}")))
            return fail_here(reader, "expected the value of '%s'", attribute.name);
        vec_push(reader->arena, &rule->attributes, attribute);
    } while (take(reader, ","));
    const char *closer = are_properties ? "}>" : "}";
    return take(reader, closer) || fail_here(reader, "expected '%s' after the attributes", closer);
}

static bool read_rule(Reader *reader, Role role) {
    Rule rule = {.role = role, .op_name = take_until(reader, BLANKS "(<{")};
    bool changes_count = role == ROLE_RETAIN || role == ROLE_RELEASE;
    if (!rule.op_name || !strchr(rule.op_name, '.'))
        return fail_here(reader, "expected an op's full name, such as 'my.op'");
    if (op_kind_named(rule.op_name, strlen(rule.op_name)) != OP_UNKNOWN)
        return fail_here(reader, "irfuzz already knows what '%s' does; name it after 'ops'",
                         rule.op_name);
    if ((take(reader, "(") && !read_signature(reader, &rule)) ||
        (take(reader, "<{") && !read_attributes(reader, &rule, true)) ||
        (take(reader, "{") && !read_attributes(reader, &rule, false)))
        return false;
    if (strchr(rule.op_name, '*') && (rule.has_types || changes_count))
        return fail_here(reader, "irfuzz has to build this op; give its name without '*'");
    if (role == ROLE_CREATE && take(reader, "pending"))
        rule.is_pending = true;
    if (changes_count && take(reader, "by") &&
        !read_word(reader, "the name of the attribute that holds the count", &rule.count_attribute))
        return false;
    vec_push(reader->arena, &reader->profile->rules, rule);
    return true;
}

// Settings

// Sets the op of that name, or each op of that dialect. False when there is none.
static bool choose_ops(OpSet *ops, const char *name, bool is_wanted) {
    size_t length = strlen(name);
    bool is_known = false;
    for (OpKind kind = OP_UNKNOWN + 1; kind < OP_KIND_COUNT; kind++) {
        const char *candidate = op_table[kind].name;
        if (string_starts_with(candidate, name) && strchr(".", candidate[length])) {
            ops->has[kind] = is_wanted;
            is_known = true;
        }
    }
    return is_known;
}

static bool fail_unknown_op(Reader *reader, const char *name) {
    bool is_dialect = !strchr(name, '.');
    StringList known = {0};
    for (OpKind kind = OP_MODULE + 1; kind < OP_KIND_COUNT; kind++) {
        const char *full = op_table[kind].name;
        const char *part =
            is_dialect ? string_slice(reader->arena, full, strcspn(full, ".")) : full;
        if (!string_is_among(part, known))
            vec_push(reader->arena, &known, part);
    }
    return fail_unknown(reader, is_dialect ? "dialect" : "op", name, known);
}

static bool read_ops(Reader *reader) {
    const char *word;
    if (!read_word(reader, "dialects or ops", &word))
        return false;
    for (; word; word = take_word(reader)) {
        bool is_left_out = word[0] == '-';
        if (!choose_ops(&reader->profile->ops, word + is_left_out, !is_left_out))
            return fail_unknown_op(reader, word + is_left_out);
    }
    return true;
}

static bool read_counted(Reader *reader) {
    const char *type;
    if (!read_word(reader, "a type", &type))
        return false;
    for (; type; type = take_word(reader)) {
        if (type[0] != '!')
            return fail_here(reader, "a counted type is a dialect's, and starts with '!'");
        vec_push(reader->arena, &reader->profile->counted_types, type);
    }
    return true;
}

static bool read_extends(Reader *reader) {
    Profile *profile = reader->profile;
    const char *name;
    if (!read_word(reader, "the name of a built-in profile", &name))
        return false;
    const Profile *base = profile_builtin(reader->arena, name);
    if (!base)
        return fail_unknown(reader, "profile", name, profile_builtin_names(reader->arena));
    for (OpKind kind = 0; kind < OP_KIND_COUNT; kind++)
        profile->ops.has[kind] |= base->ops.has[kind];
    FOR_EACH (const char *, type, base->counted_types)
        vec_push(reader->arena, &profile->counted_types, type);
    FOR_EACH (Rule, rule, base->rules)
        vec_push(reader->arena, &profile->rules, rule);
    profile->callee_owns_arguments = base->callee_owns_arguments;
    profile->return_op = base->return_op;
    return true;
}

static bool read_name(Reader *reader) {
    return read_word(reader, "a name", &reader->profile->name);
}

static bool read_summary(Reader *reader) {
    const char *summary = take_until(reader, "");
    reader->profile->summary = summary ? summary : "";
    return true;
}

static bool read_passes(Reader *reader) {
    return read_words(reader, "names of passes", &reader->profile->passes);
}

static bool read_placing(Reader *reader) {
    return read_words(reader, "names of passes", &reader->profile->placing_passes);
}

static bool read_local(Reader *reader) {
    return read_words(reader, "names of passes", &reader->profile->local_passes);
}

static bool read_arguments(Reader *reader) {
    return read_choice(reader, "owned", "borrowed", &reader->profile->callee_owns_arguments);
}

static bool read_ownership(Reader *reader) {
    return read_choice(reader, "ignored", "judged", &reader->profile->ignores_ownership);
}

static bool read_return(Reader *reader) {
    return read_word(reader, "an op's name", &reader->profile->return_op);
}

static const struct {
    const char *word;
    bool (*read)(Reader *); // NULL for a rule
    Role role;
} keywords[] = {
    {"name", .read = read_name},
    {"summary", .read = read_summary},
    {"extends", .read = read_extends},
    {"passes", .read = read_passes},
    {"placing", .read = read_placing},
    {"local", .read = read_local},
    {"ops", .read = read_ops},
    {"counted", .read = read_counted},
    {"arguments", .read = read_arguments},
    {"ownership", .read = read_ownership},
    {"return", .read = read_return},
    {"create", .role = ROLE_CREATE},
    {"retain", .role = ROLE_RETAIN},
    {"release", .role = ROLE_RELEASE},
    {"use", .role = ROLE_USE},
    {"alias", .role = ROLE_ALIAS},
    {"settle", .role = ROLE_SETTLE},
};

static bool read_line(Reader *reader) {
    const char *word = take_word(reader);
    if (!word)
        return true;
    StringList known = {0};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        vec_push(reader->arena, &known, keywords[i].word);
        if (!string_equal(word, keywords[i].word))
            continue;
        if (!(keywords[i].read ? keywords[i].read(reader) : read_rule(reader, keywords[i].role)))
            return false;
        const char *extra = take_word(reader);
        return !extra || fail_here(reader, "'%s' does not belong on a '%s' line", extra, word);
    }
    return fail_unknown(reader, "keyword", word, known);
}

static bool finish(Profile *profile, Error *error) {
    if (!memchr(profile->ops.has, true, sizeof profile->ops.has))
        FOR_EACH (const char *, dialect, STRINGS("func", "cf", "scf", "arith"))
            choose_ops(&profile->ops, dialect, true);
    profile->ops.has[OP_MODULE] = true;
    if (!profile->ops.has[OP_FUNC] || !profile->ops.has[OP_RETURN])
        return fail(error, "every program needs a function; add 'func' to the 'ops' line");
    if (profile->rules.count && !profile->counted_types.count)
        return fail(error, "there are rules but no counted type; add a line 'counted !my.type'");
    if (profile->counted_types.count &&
        !(profile_rule_for(profile, ROLE_RETAIN) && profile_rule_for(profile, ROLE_RELEASE)))
        return fail(error, "counted types need both a 'retain' line and a 'release' line");
    return true;
}

Profile *profile_read(Arena *arena, const char *text, Error *error) {
    Profile *profile = arena_make(arena, Profile);
    *profile = (Profile){.name = "custom", .summary = "", .text = string_copy(arena, text)};
    Reader reader = {.arena = arena, .profile = profile, .error = error};
    if (string_starts_with(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        reader.line++;
        reader.start = reader.at = string_slice(arena, text, length);
        if (!read_line(&reader))
            return NULL;
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return finish(profile, error) ? profile : NULL;
}
