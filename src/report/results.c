#include "report/results.h"

#include "findings/store.h"
#include "oracle/symptom.h"
#include "support/text.h"

static bool has_id(FindingList findings, const char *id) {
    FOR_EACH (const Finding *, finding, findings)
        if (string_equal(finding->id, id))
            return true;
    return false;
}

bool results_read(Arena *arena, const char *out, Results *results, Error *error) {
    FindingList findings = {0}, variants = {0};
    if (!store_list(arena, out, &findings, error) ||
        !store_list_variants(arena, out, NULL, &variants, error))
        return false;
    *results = (Results){.finding_count = findings.count};
    FOR_EACH (Finding *, finding, findings) {
        vec_push(arena, &results->rows, finding);
        FOR_EACH (Finding *, variant, variants)
            if (string_equal(variant->core_id, finding->id))
                vec_push(arena, &results->rows, variant);
    }
    FOR_EACH (Finding *, variant, variants)
        if (!has_id(findings, variant->core_id))
            vec_push(arena, &results->rows, variant);
    return true;
}

enum { RANK_COUNT = 7 };

static int rank_of(const Finding *finding) {
    if (finding->input_is_undefined)
        return 6;
    if (finding->fails_without_pass || finding->is_flaky ||
        symptom_in_signature(finding->signature) >= SYMPTOM_POISON_FOR_UNDEF)
        return 5;
    switch (finding->kind) {
    case FAILURE_MISCOMPILE: return 0;
    case FAILURE_INVALID_OUTPUT: return 2;
    case FAILURE_CRASH: return 3;
    case FAILURE_HANG: return 4;
    default: return 1;
    }
}

void results_rank(Arena *arena, Results *results) {
    FindingList ranked = {0};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        const Finding *core = NULL; // variants stay with it
        FOR_EACH (Finding *, row, results->rows) {
            if (!core || !row->core_id || !string_equal(row->core_id, core->id))
                core = row;
            if (rank_of(core) == rank)
                vec_push(arena, &ranked, row);
        }
    }
    results->rows = ranked;
    results->is_ranked = true;
}
