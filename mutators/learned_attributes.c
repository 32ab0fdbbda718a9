// Changes the attributes of learned ops, which to irfuzz are only text.
#include "mutators/learned.h"

#include <ctype.h>
#include <stdlib.h>

enum { DRAWS = 4, MAX_DIGITS = 9 };

static bool has_attributes(Mutation *m, const Op *op) {
    return op->attributes.count && is_learned(m, op);
}

static bool try_attribute(Mutation *m, Op *op, Attribute attribute, GuessTopic change) {
    const Attribute *old = op_attribute(op, attribute.name);
    Guess guess = guess_about(op, change, hash_string(attribute.name));
    if ((old && (!old->value || !attribute.value || string_equal(old->value, attribute.value))) ||
        !is_worth_trying(m, guess))
        return false;
    op_set_attribute(op, attribute);
    note_guess(m, op, guess);
    return true;
}

// The attributes of a view say which of its operands are which.
static bool may_borrow(Mutation *m, const Op *op) {
    return is_learned(m, op) && !op_is(op, VIEWS);
}

static bool mutate_learned_attribute(Mutation *m) {
    Op *op = pick_op(m, may_borrow);
    Specimens namesakes = op ? lexicon_named(lexicon_of(m), op) : (Specimens){0};
    for (int i = 0; namesakes.count && i < DRAWS; i++) {
        const Op *other = rng_pick(m->rng, namesakes);
        if (other->attributes.count && other->operands.count == op->operands.count &&
            try_attribute(m, op, rng_pick(m->rng, other->attributes), GUESS_ATTRIBUTE))
            return true;
    }
    return false;
}

MUTATION(learned_attribute, "take an attribute from another op of the same name", .weight = 4,
         .is_detail = true, FEATURES(LEARNED));

// Digits that are no part of a name, a shape, a fraction or an exponent. Very long numbers are
// marks, such as that of a dynamic size.
static bool starts_number(const char *text, size_t at) {
    size_t length = strspn(text + at, "0123456789");
    size_t start = at > 0 && text[at - 1] == '-' ? at - 1 : at;
    return length > 0 && length <= MAX_DIGITS && !isalpha((unsigned char)text[at + length]) &&
           (start == 0 || strchr(" <([", text[start - 1]));
}

// NULL when the text has no number.
static const char *with_other_number(Mutation *m, const char *text) {
    size_t picked = 0, count = 0;
    for (size_t at = 0; text[at]; at++)
        if (starts_number(text, at) && rng_below(m->rng, ++count) == 0)
            picked = at;
    if (!count)
        return NULL;
    char *rest;
    long old = strtol(text + picked, &rest, 10);
    long number = ONE_OF(m, long, 0, 1, 2, old + 1, labs(old - 1), old / 2, old * 2);
    return string_printf(m->scratch, "%.*s%ld%s", (int)picked, text, number, rest);
}

static bool mutate_learned_number(Mutation *m) {
    Op *op = pick_op(m, has_attributes);
    for (int i = 0; op && i < DRAWS; i++) {
        Attribute attribute = rng_pick(m->rng, op->attributes);
        if (!attribute.value || strpbrk(attribute.value, "\"@") ||
            string_ends_with(attribute.name, "SegmentSizes"))
            continue;
        attribute.value = with_other_number(m, attribute.value);
        if (attribute.value && try_attribute(m, op, attribute, GUESS_NUMBER))
            return true;
    }
    return false;
}

MUTATION(learned_number, "change a number in an attribute of a learned op", .weight = 8,
         .is_detail = true, FEATURES(LEARNED));
