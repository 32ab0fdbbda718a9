// The custom syntax of the affine dialect.
#include "support/hash.h"
#include "text/syntax.h"

#define SYMBOL_MAP "affine_map<()[s0] -> (s0)>"

// affine_map<...>(%dimension)[%symbol]

static MapParts read_applied_map(Reader *reader, Op *op, const char *property) {
    const char *start = reader->at, *value = alias_resolve(reader, read_attribute(reader));
    MapParts map;
    if (!map_parts_decode(reader->arena, value, &map))
        reader_refuse(reader, start, "expected an affine map in %s", op->name);
    property_set(op, property, value);
    NameList dimensions = read_names_between(reader, "(", ")");
    NameList symbols = *reader->at == '[' ? read_names_between(reader, "[", "]") : (NameList){0};
    if (dimensions.count != map.dimensions.count || symbols.count != map.symbols.count)
        reader_refuse(reader, start, "this map needs a value for each dimension and symbol");
    add_named_operands(reader, op, dimensions, type_index);
    add_named_operands(reader, op, symbols, type_index);
    return map;
}

static size_t input_count(MapParts map) {
    return map.dimensions.count + map.symbols.count;
}

static void write_applied_map(Writer *writer, const Op *op, const char *property, size_t first) {
    MapParts map = property_map(writer->arena, op, property);
    emit(writer, map.symbols.count ? "$s($V)[$V]" : "$s($V)", property_value(op, property),
         operand_run(op, first, map.dimensions.count),
         operand_run(op, first + map.dimensions.count, map.symbols.count));
}

// affine.apply affine_map<...>(%dimension)[%symbol]

static void read_apply(Reader *reader, Op *op) {
    read_applied_map(reader, op, "map");
    read_dictionary(reader, op, false);
    op_add_result(op, type_index);
}

static void write_apply(Writer *writer, const Op *op) {
    emit(writer, " ");
    write_applied_map(writer, op, "map", 0);
    emit(writer, "$a", op);
}

static bool apply_fits(Arena *arena, const Op *op) {
    return input_count(property_map(arena, op, "map")) == op->operands.count;
}

const Syntax affine_apply_syntax = {read_apply, write_apply, apply_fits};

// affine.for %i = 0 to min affine_map<...>(%a) step 2 iter_args(%b = %initial) -> (B) {...}

static void read_bound(Reader *reader, Op *op, const char *property, const char *extreme) {
    bool takes_extreme = scan_if(reader, extreme);
    const char *start = reader->at;
    if (*start == '%') {
        add_named_operand(reader, op, read_name(reader), type_index);
        property_set(op, property, SYMBOL_MAP);
    } else if (*start == '-' || is_decimal_digit(*start)) {
        property_set(op, property,
                     string_printf(reader->arena, "affine_map<() -> (%lld)>",
                                   (long long)scan_integer(reader)));
    } else if (read_applied_map(reader, op, property).results.count > 1 && !takes_extreme) {
        reader_refuse(reader, start, "a bound with several results needs '%s' before it", extreme);
    }
}

static void read_affine_for(Reader *reader, Op *op) {
    Carried carried = read_induction(reader);
    read_bound(reader, op, "lowerBoundMap", "max");
    scan_expect(reader, "to");
    read_bound(reader, op, "upperBoundMap", "min");
    op->immediate = scan_if(reader, "step") ? scan_integer(reader) : 1;
    add_carried_operands(reader, op, &carried, read_iter_args(reader, op, &carried));
    read_body(reader, op, carried.parameters);
    read_dictionary(reader, op, false);
}

// Returns how many operands the bound takes.
static size_t write_bound(Writer *writer, const Op *op, const char *property, const char *extreme,
                          size_t first) {
    MapParts map = property_map(writer->arena, op, property);
    int64_t number;
    if (!input_count(map) && map.results.count == 1 &&
        constant_decode(map.results.items[0], type_i64, &number)) {
        emit(writer, "$i", number);
    } else if (string_equal(property_value(op, property), SYMBOL_MAP)) {
        emit(writer, "$v", op_operand(op, first));
    } else {
        emit(writer, map.results.count > 1 ? "$s " : "", extreme);
        write_applied_map(writer, op, property, first);
    }
    return input_count(map);
}

static void write_affine_for(Writer *writer, const Op *op) {
    emit(writer, " $v = ", block_argument(op_entry(op, 0), 0));
    size_t taken = write_bound(writer, op, "lowerBoundMap", "max", 0);
    emit(writer, " to ");
    write_bound(writer, op, "upperBoundMap", "min", taken);
    if (op->immediate != 1)
        emit(writer, " step $i", op->immediate);
    emit_iter_args(writer, op);
    emit(writer, " ");
    emit_region(writer, op_region(op, 0), OMIT_ENTRY_LABEL | OMIT_BARE_EXIT);
    emit(writer, "$a", op);
}

static bool affine_for_fits(Arena *arena, const Op *op) {
    IntegerList segments = operand_segments(arena, op);
    return has_plain_regions(arena, op) && vec_last(&segments) == (int64_t)op->results.count;
}

const Syntax affine_for_syntax = {read_affine_for, write_affine_for, affine_for_fits};

// affine.load %buffer[%i + 1, symbol(%n)] : B
// The subscripts are the map's results, with each input named by its operand. As in MLIR, inputs
// are numbered by their first mention, and a value that is mentioned again is the same input.

enum { DIMENSION, SYMBOL };

typedef struct {
    NameList operands[2]; // by DIMENSION and SYMBOL
    StringList inputs[2];
    Map input_by_operand;
} Subscripts;

static const char *read_subscript_input(Reader *reader, Subscripts *subscripts, int kind) {
    Name name = read_name(reader);
    uint64_t key = hash_bytes(name.token.start, name.token.length) + name.index;
    const char *input = map_get(&subscripts->input_by_operand, key);
    if (!input) {
        input = string_printf(reader->arena, kind == SYMBOL ? "s%zu" : "d%zu",
                              subscripts->inputs[kind].count);
        map_put(reader->arena, &subscripts->input_by_operand, key, input);
        vec_push(reader->arena, &subscripts->inputs[kind], input);
        vec_push(reader->arena, &subscripts->operands[kind], name);
    }
    return input;
}

static void read_subscript(Reader *reader, Subscripts *subscripts, Text *out);

static void read_factor(Reader *reader, Subscripts *subscripts, Text *out) {
    while (scan_if(reader, "-"))
        text_add_char(out, '-');
    if (*reader->at == '%') {
        text_add(out, read_subscript_input(reader, subscripts, DIMENSION));
    } else if (scan_if(reader, "symbol")) {
        scan_expect(reader, "(");
        text_add(out, read_subscript_input(reader, subscripts, SYMBOL));
        scan_expect(reader, ")");
    } else if (scan_if(reader, "(")) {
        text_add_char(out, '(');
        read_subscript(reader, subscripts, out);
        scan_expect(reader, ")");
        text_add_char(out, ')');
    } else {
        Token number = scan_number(reader);
        text_add_bytes(out, number.start, number.length);
    }
}

static const char *scan_operator(Reader *reader) {
    static const char *const operators[] = {"+", "-", "*", "floordiv", "ceildiv", "mod"};
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (scan_if(reader, operators[i]))
            return operators[i];
    return NULL;
}

static void read_subscript(Reader *reader, Subscripts *subscripts, Text *out) {
    reader_descend(reader);
    read_factor(reader, subscripts, out);
    for (const char *sign; (sign = scan_operator(reader));) {
        text_printf(out, " %s ", sign);
        read_factor(reader, subscripts, out);
    }
    reader_ascend(reader);
}

static void read_affine_access(Reader *reader, Op *op) {
    Access access = read_access_start(reader, op);
    Subscripts subscripts = {0};
    Text results = {.arena = reader->arena};
    for (bool more = scan_list(reader, "[", "]"); more; more = scan_more(reader, "]")) {
        text_add(&results, results.length ? ", " : "");
        read_subscript(reader, &subscripts, &results);
    }
    const char *dimensions = string_join(reader->arena, subscripts.inputs[DIMENSION], ", ");
    const char *symbols = string_join(reader->arena, subscripts.inputs[SYMBOL], ", ");
    property_set(op, "map",
                 string_printf(reader->arena, "affine_map<(%s)%s%s%s -> (%s)>", dimensions,
                               *symbols ? "[" : "", symbols, *symbols ? "]" : "",
                               text_string(&results)));
    read_access_end(reader, op, access);
    add_named_operands(reader, op, subscripts.operands[DIMENSION], type_index);
    add_named_operands(reader, op, subscripts.operands[SYMBOL], type_index);
}

// Which of the map's inputs a word such as `d1` or `s0` is, counting dimensions first.
static bool find_input(MapParts map, const char *word, size_t length, size_t *input) {
    int64_t number;
    StringList names = *word == 'd' ? map.dimensions : map.symbols;
    if (!integer_decode(word + 1, 64, &number) || (uint64_t)number >= names.count ||
        !token_is((Token){word, length}, names.items[number]))
        return false;
    *input = (size_t)number + (*word == 'd' ? 0 : map.dimensions.count);
    return true;
}

// A word or a number, or else one character.
static size_t piece_length(const char *at) {
    size_t length = 1;
    while (is_word_part(*at) && is_word_part(at[length]))
        length++;
    return length;
}

static void write_affine_access(Writer *writer, const Op *op) {
    size_t buffer = access_buffer_index(op);
    MapParts map = property_map(writer->arena, op, "map");
    emit(writer, " $V[", operand_run(op, 0, buffer + 1));
    const char *at = string_join(writer->arena, map.results, ", ");
    for (size_t length, input; *at; at += length) {
        length = piece_length(at);
        if (is_word_start(*at) && find_input(map, at, length, &input))
            emit(writer, input < map.dimensions.count ? "$v" : "symbol($v)",
                 op_operand(op, buffer + 1 + input));
        else
            text_add_bytes(writer->out, at, length);
    }
    emit(writer, "]$a : $t", op, op_operand(op, buffer)->type);
}

// Whether an expression is spaced as `read_subscript` would, and mentions inputs in their order.
// `next` holds the next dimension and the next symbol that have had no mention.
static bool subscript_fits(MapParts map, const char *at, size_t next[2]) {
    static const char *const operators[] = {" + ",        " - ",       " * ",
                                            " floordiv ", " ceildiv ", " mod "};
    for (;;) {
        at += strspn(at, "-(");
        size_t length = piece_length(at), input;
        if (is_word_start(*at) && find_input(map, at, length, &input)) {
            size_t *expected = &next[input < map.dimensions.count ? DIMENSION : SYMBOL];
            if (input > *expected)
                return false;
            *expected += input == *expected;
        } else if (strspn(at, "0123456789") != length) {
            return false;
        }
        at += length;
        at += strspn(at, ")");
        size_t i = 0;
        while (i < COUNT_OF(operators) && !string_starts_with(at, operators[i]))
            i++;
        if (i == COUNT_OF(operators))
            return !*at;
        at += strlen(operators[i]);
    }
}

// Subscripts cannot say that an input is unused, out of order, or the same value as another.
static bool affine_access_fits(Arena *arena, const Op *op) {
    MapParts map = property_map(arena, op, "map");
    UseList inputs = operands_after(op, access_buffer_index(op) + 1);
    Map seen = {0};
    FOR_EACH (Use *, use, inputs)
        if (!map_add(arena, &seen, KEY_OF(use->value)))
            return false;
    size_t next[2] = {0, map.dimensions.count};
    FOR_EACH (const char *, result, map.results)
        if (!subscript_fits(map, result, next))
            return false;
    return inputs.count == input_count(map) && next[DIMENSION] == map.dimensions.count &&
           next[SYMBOL] == inputs.count;
}

const Syntax affine_access_syntax = {read_affine_access, write_affine_access, affine_access_fits};
