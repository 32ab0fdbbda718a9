#include "target/triage/wording.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_MESSAGE_LENGTH = 160 };

char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status);

bool contains_any(const char *text, StringList parts) {
    FOR_EACH (const char *, part, parts)
        if (strstr(text, part))
            return true;
    return false;
}

bool starts_with_any(const char *text, StringList prefixes) {
    FOR_EACH (const char *, prefix, prefixes)
        if (string_starts_with(text, prefix))
            return true;
    return false;
}

const char *line_from(Arena *arena, const char *text, const char *part) {
    const char *start = strstr(text, part);
    return start ? string_slice(arena, start, strcspn(start, "\n")) : NULL;
}

// Messages

static bool is_word_char(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$';
}

// A word may have dots inside.
static const char *skip_word(const char *at) {
    while (is_word_char(*at) || (*at == '.' && is_word_char(at[1])))
        at++;
    return at;
}

static const char *skip_brackets(const char *at, char open, char close) {
    size_t depth = 0;
    do {
        depth += *at == open;
        depth -= *at == close && at[-1] != '-';
    } while (*++at && depth);
    return at;
}

static bool is_op_name(const char *start, const char *end) {
    return islower((unsigned char)*start) && skip_word(start) == end &&
           memchr(start, '.', (size_t)(end - start));
}

static bool is_particular_word(const char *start, const char *end) {
    for (const char *at = start; at < end; at++)
        if (isdigit((unsigned char)*at))
            return true;
    return *end == '<' || (end - start == strlen("index") && string_starts_with(start, "index"));
}

// The end of the token at `at`, and whether it is particular to one input.
static const char *read_token(const char *at, bool follows_word, bool keep_op_names,
                              bool *is_particular) {
    const char *closing = (*at == '\'' || *at == '"') && !follows_word ? strchr(at + 1, *at) : NULL;
    if (closing) {
        *is_particular = !keep_op_names || !is_op_name(at + 1, closing);
        return closing + 1;
    }
    bool has_sigil = strchr("%@^#!-", *at) && is_word_char(at[1]) && !follows_word;
    if (!has_sigil && !is_word_char(*at))
        return at + 1;
    const char *end = skip_word(at + has_sigil);
    *is_particular = (has_sigil && *at != '-') || is_particular_word(at, end) ||
                     (!keep_op_names && is_op_name(at, end));
    return *end == '<' ? skip_brackets(end, '<', '>') : end;
}

const char *general_message(Arena *arena, const char *message, bool keep_op_names) {
    Text text = {.arena = arena};
    message = string_slice(arena, message, strcspn(message, "\n"));
    for (const char *at = message, *end; *at && text.length < MAX_MESSAGE_LENGTH; at = end) {
        bool is_particular = false;
        end = read_token(at, at > message && is_word_char(at[-1]), keep_op_names, &is_particular);
        if (!is_particular)
            text_add_bytes(&text, at, (size_t)(end - at));
        else if (string_ends_with(text_string(&text), "_, ")) // a list is one item, however long
            text.chars[text.length -= 2] = '\0';
        else
            text_add_char(&text, '_');
    }
    return text_string(&text);
}

// Function names

static const char *without_brackets(Arena *arena, const char *name) {
    Text text = {.arena = arena};
    for (const char *at = name; *at;) {
        if (string_ends_with(text_string(&text), "operator") && !is_word_char(*at)) {
            size_t length = string_starts_with(at, "()") ? 2 : strspn(at, "<>=-[]");
            text_add_bytes(&text, at, length);
            at += length + (*at == ' '); // as in `operator new`
            if (length)
                continue;
        }
        const char *bracket = *at ? strchr("<>(){}[]", *at) : NULL;
        if (string_starts_with(at, "(anonymous namespace)::"))
            at += strlen("(anonymous namespace)::");
        else if (bracket && strchr("<({[", *at))
            at = skip_brackets(at, bracket[0], bracket[1]);
        else if (string_starts_with(at, " const"))
            at += strlen(" const");
        else if (*at)
            text_add_char(&text, *at++);
    }
    return text_string(&text);
}

const char *plain_function_name(Arena *arena, const char *name) {
    char *demangled =
        string_starts_with(name, "_Z") ? __cxa_demangle(name, NULL, NULL, NULL) : NULL;
    StringList words =
        string_split(arena, without_brackets(arena, demangled ? demangled : name), " &");
    free(demangled);
    // A template's return type comes first.
    return words.count ? vec_last(&words) : "?";
}

bool is_dying_function(const char *plain_name) {
    return starts_with_any(
        plain_name,
        STRINGS("llvm::sys::", "SignalHandler", "PrintStackTraceSignalHandler", "__restore_rt",
                "llvm::report_", "llvm::llvm_unreachable_internal", "__assert", "__GI_", "__asan",
                "__ubsan", "__sanitizer", "__interceptor", "___interceptor", "__pthread_kill",
                "__libc_", "_start", "__wrap_", "report_hang"));
}
