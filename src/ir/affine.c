// Reads and evaluates affine maps, by recursive descent.
#include "ir/affine.h"

#include "support/text.h"

#include <ctype.h>

// Bounds the recursion of both reading and evaluating.
enum { MAX_TERMS = 2000 };

typedef enum { NUMBER, INPUT, ADD, SUBTRACT, MULTIPLY, MODULO, FLOOR_DIVIDE, CEIL_DIVIDE } Operator;

struct AffineExpression {
    Operator kind;
    int64_t number; // or which input
    const AffineExpression *left, *right;
};

typedef struct {
    Arena *arena;
    const char *at;
    StringList inputs;
    size_t terms;
} Reader;

static const struct {
    const char *spelling;
    Operator kind;
    int precedence;
} operators[] = {
    {"+", ADD, 0},
    {"-", SUBTRACT, 0},
    {"*", MULTIPLY, 1},
    {"mod", MODULO, 1},
    {"floordiv", FLOOR_DIVIDE, 1},
    {"ceildiv", CEIL_DIVIDE, 1},
};
enum { PRECEDENCE_OF_TERM = 2 };

static bool take(Reader *reader, const char *spelling) {
    while (isspace((unsigned char)*reader->at))
        reader->at++;
    if (!string_starts_with(reader->at, spelling))
        return false;
    reader->at += strlen(spelling);
    return true;
}

// Empty when no name or number comes next.
static const char *take_word(Reader *reader) {
    take(reader, "");
    const char *start = reader->at;
    while (isalnum((unsigned char)*reader->at) || (*reader->at && strchr("_$.", *reader->at)))
        reader->at++;
    return string_slice(reader->arena, start, (size_t)(reader->at - start));
}

static const AffineExpression *make(Reader *reader, AffineExpression expression) {
    AffineExpression *made = arena_make(reader->arena, AffineExpression);
    *made = expression;
    return made;
}

static const AffineExpression *read_leaf(Reader *reader, int sign) {
    const char *word = take_word(reader);
    FOR_EACH (const char *, input, reader->inputs)
        if (string_equal(input, word))
            return make(reader, (AffineExpression){.kind = INPUT, .number = (int64_t)input_at});
    int64_t number = 0;
    for (const char *digit = word; *digit; digit++)
        if (!isdigit((unsigned char)*digit) || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, sign * (*digit - '0'), &number))
            return NULL;
    return *word ? make(reader, (AffineExpression){.kind = NUMBER, .number = number}) : NULL;
}

static const AffineExpression *read_expression(Reader *reader, int precedence);

static const AffineExpression *read_term(Reader *reader) {
    if (++reader->terms > MAX_TERMS)
        return NULL;
    if (take(reader, "(")) {
        const AffineExpression *inner = read_expression(reader, 0);
        return take(reader, ")") ? inner : NULL;
    }
    if (!take(reader, "-"))
        return read_leaf(reader, 1);
    if (isdigit((unsigned char)*reader->at))
        return read_leaf(reader, -1);
    const AffineExpression *zero = make(reader, (AffineExpression){.kind = NUMBER});
    const AffineExpression *negated = read_term(reader);
    return negated ? make(reader, (AffineExpression){SUBTRACT, 0, zero, negated}) : NULL;
}

static bool take_operator(Reader *reader, int precedence, Operator *kind) {
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].precedence == precedence && take(reader, operators[i].spelling)) {
            *kind = operators[i].kind;
            return true;
        }
    return false;
}

static const AffineExpression *read_expression(Reader *reader, int precedence) {
    if (precedence == PRECEDENCE_OF_TERM)
        return read_term(reader);
    const AffineExpression *left = read_expression(reader, precedence + 1);
    for (Operator kind; left && take_operator(reader, precedence, &kind);) {
        const AffineExpression *right = read_expression(reader, precedence + 1);
        left = right ? make(reader, (AffineExpression){kind, 0, left, right}) : NULL;
    }
    return left;
}

static bool read_inputs(Reader *reader, const char *closer) {
    if (take(reader, closer))
        return true;
    do {
        const char *name = take_word(reader);
        if (!*name || isdigit((unsigned char)*name))
            return false;
        vec_push(reader->arena, &reader->inputs, name);
    } while (take(reader, ","));
    return take(reader, closer);
}

static bool read_results(Reader *reader, AffineMap *map) {
    if (take(reader, ")"))
        return true;
    do {
        reader->terms = 0;
        const AffineExpression *result = read_expression(reader, 0);
        if (!result)
            return false;
        vec_push(reader->arena, &map->results, result);
    } while (take(reader, ","));
    return take(reader, ")");
}

bool affine_map_read(Arena *arena, const char *text, AffineMap *map) {
    Reader reader = {.arena = arena, .at = text};
    *map = (AffineMap){0};
    if (!take(&reader, "affine_map<") || !take(&reader, "(") || !read_inputs(&reader, ")"))
        return false;
    map->dimension_count = reader.inputs.count;
    if (take(&reader, "[") && !read_inputs(&reader, "]"))
        return false;
    map->symbol_count = reader.inputs.count - map->dimension_count;
    return take(&reader, "->") && take(&reader, "(") && read_results(&reader, map) &&
           take(&reader, ">");
}

// What `#name = ` stands for, and all that follows it; otherwise the text itself.
static const char *resolve_alias(Arena *arena, const Module *module, const char *text) {
    if (text[0] != '#' || !module->aliases)
        return text;
    const char *start = string_printf(arena, "%s = ", text);
    const char *definition = strstr(module->aliases, start);
    return definition ? definition + strlen(start) : text;
}

bool affine_map_of(Arena *arena, const Op *op, const char *property, AffineMap *map) {
    const Attribute *attribute = op_attribute(op, property);
    return attribute && attribute->value &&
           affine_map_read(arena, resolve_alias(arena, op->module, attribute->value), map);
}

bool affine_evaluate(const AffineExpression *expression, const int64_t *inputs, int64_t *result) {
    Operator kind = expression->kind;
    if (kind == NUMBER || kind == INPUT) {
        *result = kind == INPUT ? inputs[expression->number] : expression->number;
        return true;
    }
    int64_t left, right;
    if (!affine_evaluate(expression->left, inputs, &left) ||
        !affine_evaluate(expression->right, inputs, &right))
        return false;
    if (kind == ADD)
        return !__builtin_add_overflow(left, right, result);
    if (kind == SUBTRACT)
        return !__builtin_sub_overflow(left, right, result);
    if (kind == MULTIPLY)
        return !__builtin_mul_overflow(left, right, result);
    if (right < 1)
        return false;
    int64_t quotient = left / right, remainder = left % right;
    if (kind == MODULO)
        *result = remainder < 0 ? remainder + right : remainder;
    else
        *result = kind == FLOOR_DIVIDE ? quotient - (remainder < 0) : quotient + (remainder > 0);
    return true;
}
