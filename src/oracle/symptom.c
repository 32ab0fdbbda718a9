#include "oracle/symptom.h"

#include "support/text.h"

static const char *const signatures[SYMPTOM_COUNT] = {
    [SYMPTOM_ORDINARY] = "the output behaves differently from the input",
    [SYMPTOM_ENDLESS_RUN_ENDS] = "the output returns where the input loops for ever",
    [SYMPTOM_POISON_FOR_UNDEF] = "the output has poison where the input has undef",
    [SYMPTOM_ON_POISON_ARGUMENT] = "given poison, the output behaves differently from the input",
};

static bool is_poison_for_undef(Datum expected, Datum actual) {
    if (expected.kind != DATUM_AGGREGATE || actual.kind != DATUM_AGGREGATE)
        return expected.kind == DATUM_UNDEF && actual.kind == DATUM_POISON;
    for (size_t i = 0; i < expected.aggregate->count && i < actual.aggregate->count; i++)
        if (is_poison_for_undef(expected.aggregate->elements[i], actual.aggregate->elements[i]))
            return true;
    return false;
}

static bool has_poison_for_undef(SnapshotList expected, SnapshotList actual) {
    for (size_t i = 0; i < expected.count && i < actual.count; i++)
        if (is_poison_for_undef(expected.items[i].datum, actual.items[i].datum))
            return true;
    return false;
}

Symptom symptom_of(const Behaviour *expected, const Behaviour *actual) {
    FOR_EACH (Snapshot, argument, actual->given)
        if (argument.datum.kind == DATUM_POISON)
            return SYMPTOM_ON_POISON_ARGUMENT;
    if (expected->ending == ENDING_ENDLESS && actual->ending == ENDING_RETURNED)
        return SYMPTOM_ENDLESS_RUN_ENDS;
    for (size_t i = 0; i < expected->calls.count && i < actual->calls.count; i++)
        if (has_poison_for_undef(expected->calls.items[i].arguments,
                                 actual->calls.items[i].arguments))
            return SYMPTOM_POISON_FOR_UNDEF;
    return has_poison_for_undef(expected->results, actual->results) ? SYMPTOM_POISON_FOR_UNDEF
                                                                    : SYMPTOM_ORDINARY;
}

const char *symptom_signature(Symptom symptom) {
    return signatures[symptom];
}

Symptom symptom_in_signature(const char *signature) {
    for (Symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        if (string_starts_with(signature, signatures[symptom]))
            return symptom;
    return SYMPTOM_ORDINARY;
}

// Any wrong rewrite may spread poison too far. An ended loop mostly has a cause of its own.
bool symptom_stands_for(Symptom core, Symptom other) {
    return core == other || (core < other && other != SYMPTOM_ENDLESS_RUN_ENDS);
}
