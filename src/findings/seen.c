#include "findings/seen.h"

#include "support/hash.h"
#include "support/text.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

// Never 0, which marks a free place.
static uint64_t key_of(const char *text) {
    return hash_string(text) | 1;
}

size_t seen_count(const SeenFindings *seen) {
    size_t count = 0;
    while (count < MAX_SEEN_FINDINGS && seen->entries[count].id_hash)
        count++;
    return count;
}

static bool has_failed(const SeenFinding *entry) {
    return entry->state != SEEN_WITHDRAWN && entry->state != SEEN_UNDECIDED;
}

// MAX_SEEN_FINDINGS when there is no such entry.
static size_t index_of(const SeenFindings *seen, const char *id) {
    uint64_t key = key_of(id);
    for (size_t i = 0; i < MAX_SEEN_FINDINGS && seen->entries[i].id_hash; i++)
        if (seen->entries[i].id_hash == key)
            return i;
    return MAX_SEEN_FINDINGS;
}

SeenFinding *seen_find(SeenFindings *seen, const char *id) {
    size_t index = index_of(seen, id);
    return index < MAX_SEEN_FINDINGS && has_failed(&seen->entries[index]) ? &seen->entries[index]
                                                                          : NULL;
}

uint64_t seen_scope(const char *passes) {
    return passes ? key_of(passes) : 0;
}

SeenFinding *seen_find_signature(SeenFindings *seen, const char *signature, uint64_t scope) {
    uint64_t key = key_of(signature);
    for (size_t i = 0; i < MAX_SEEN_FINDINGS && seen->entries[i].id_hash; i++)
        if (seen->entries[i].signature_hash == key && has_failed(&seen->entries[i]) &&
            seen_is_in_scope(&seen->entries[i], scope))
            return &seen->entries[i];
    return NULL;
}

bool seen_explains(const SeenFindings *seen, const Verdict *verdict, Trigger present,
                   uint64_t scope) {
    uint64_t key = failure_has_place(verdict->kind) ? key_of(verdict->signature) : 0;
    for (size_t i = 0, count = seen_count(seen); i < count; i++) {
        const SeenFinding *entry = &seen->entries[i];
        if (entry->kind == verdict->kind && has_failed(entry) && seen_is_in_scope(entry, scope) &&
            (!key || entry->signature_hash == key) && trigger_includes(present, entry->trigger))
            return true;
    }
    return false;
}

static bool reopen(SeenFinding *entry) {
    SeenState state = entry->state;
    return (state == SEEN_WITHDRAWN || state == SEEN_UNDECIDED) &&
           atomic_compare_exchange_strong(&entry->state, &state, SEEN_IN_TRIAGE);
}

static SeenFinding *take_entry(SeenFindings *seen, const Finding *finding) {
    uint64_t key = key_of(finding->id);
    for (SeenFinding *entry = seen->entries; entry < seen->entries + MAX_SEEN_FINDINGS; entry++) {
        uint64_t occupant = 0;
        if (atomic_compare_exchange_strong(&entry->id_hash, &occupant, key)) {
            snprintf(entry->id, sizeof entry->id, "%s", finding->id);
            return entry;
        }
        if (occupant == key)
            return reopen(entry) ? entry : NULL;
    }
    return NULL;
}

SeenFinding *seen_claim(SeenFindings *seen, const Finding *finding, bool is_known) {
    SeenFinding *entry = take_entry(seen, finding);
    if (entry) {
        entry->is_known = is_known;
        entry->kind = finding->kind;
        entry->scope =
            finding_is_same_in_any_pass(finding) ? 0 : seen_scope(finding->blamed_passes);
        entry->signature_hash = key_of(finding->signature);
        seen->finding_count += !is_known;
        entry->worker = getpid();
    }
    return entry;
}

SeenFinding *seen_claim_abandoned(SeenFindings *seen) {
    for (size_t i = 0, count = seen_count(seen); i < count; i++) {
        SeenFinding *entry = &seen->entries[i];
        pid_t worker = entry->worker;
        if (worker && entry->state == SEEN_IN_TRIAGE && kill(worker, 0) != 0 &&
            atomic_compare_exchange_strong(&entry->worker, &worker, getpid()))
            return entry;
    }
    return NULL;
}

void seen_conclude(SeenFindings *seen, SeenFinding *entry, SeenState state) {
    if (state == SEEN_SETTLED)
        seen->settled_count += !entry->is_known;
    else
        seen->finding_count -= !entry->is_known;
    entry->worker = 0;
    entry->state = state;
}

void seen_add_undecided(SeenFindings *seen, const Finding *finding, const char *why) {
    SeenFinding *entry = take_entry(seen, finding);
    if (entry) {
        snprintf(entry->why_undecided, sizeof entry->why_undecided, "%.*s", (int)strcspn(why, "\n"),
                 why);
        entry->state = SEEN_UNDECIDED;
    }
}

void seen_add_unconfirmed(SeenFindings *seen, const char *signature) {
    uint64_t key = key_of(signature);
    for (size_t i = 0; i < MAX_UNCONFIRMED_SIGNATURES; i++) {
        UnconfirmedFailures *row = &seen->unconfirmed[i];
        if (atomic_compare_exchange_strong(&row->signature_hash, &(uint64_t){0}, key))
            snprintf(row->signature, sizeof row->signature, "%s", signature);
        if (row->signature_hash == key) {
            row->count++;
            return;
        }
    }
    seen->other_unconfirmed++;
}

uint64_t seen_still_unconfirmed(const SeenFindings *seen, const UnconfirmedFailures *row) {
    for (size_t i = 0, count = seen_count(seen); i < count; i++)
        if (seen->entries[i].signature_hash == row->signature_hash && has_failed(&seen->entries[i]))
            return 0;
    return row->count;
}

uint64_t seen_unconfirmed_count(const SeenFindings *seen) {
    uint64_t count = seen->other_unconfirmed;
    for (size_t i = 0; i < MAX_UNCONFIRMED_SIGNATURES; i++)
        count += seen_still_unconfirmed(seen, &seen->unconfirmed[i]);
    return count;
}

const char *seen_remark(Arena *arena, const SeenFindings *seen, const char *id) {
    size_t index = index_of(seen, id);
    if (index == MAX_SEEN_FINDINGS || seen->entries[index].state == SEEN_WITHDRAWN)
        return "did not fail in this run";
    const SeenFinding *entry = &seen->entries[index];
    if (entry->state == SEEN_UNDECIDED)
        return string_printf(arena, "cannot tell: %s", entry->why_undecided);
    return entry->is_known ? "known" : NULL;
}

static void note_unconfirmed(Text *notes, const SeenFindings *seen) {
    uint64_t total = seen_unconfirmed_count(seen);
    if (!total)
        return;
    text_printf(notes,
                "note: %" PRIu64 " %s could not be confirmed in a fresh process. The tool may "
                "fail only now and then, or be slow:\n",
                total, plural(total, "failure", "failures"));
    for (size_t i = 0; i < MAX_UNCONFIRMED_SIGNATURES; i++) {
        uint64_t count = seen_still_unconfirmed(seen, &seen->unconfirmed[i]);
        if (count)
            text_printf(notes, "  %6" PRIu64 "  %s\n", count, seen->unconfirmed[i].signature);
    }
    if (seen->other_unconfirmed)
        text_printf(notes, "  %6" PRIu64 "  others\n", (uint64_t)seen->other_unconfirmed);
}

const char *seen_notes(Arena *arena, const SeenFindings *seen) {
    Text notes = {.arena = arena};
    note_unconfirmed(&notes, seen);
    uint64_t refuted = seen->refuted, unchecked = seen->unchecked;
    if (refuted)
        text_printf(&notes,
                    "note: the pipeline changed the behaviour of %" PRIu64 " %s, though each pass "
                    "was right on its own input. That is no finding.\n",
                    refuted, plural(refuted, "program", "programs"));
    if (unchecked)
        text_printf(&notes,
                    "note: the pipeline changed the behaviour of %" PRIu64 " %s on which some pass "
                    "went unchecked, for lack of time or of a verdict.\n",
                    unchecked, plural(unchecked, "program", "programs"));
    size_t undecided = 0;
    for (size_t i = 0, count = seen_count(seen); i < count; i++)
        undecided += seen->entries[i].state == SEEN_UNDECIDED;
    if (undecided)
        text_printf(&notes,
                    "note: irfuzz cannot tell whether %zu earlier %s fixed; `irfuzz replay` says "
                    "why.\n",
                    undecided, plural(undecided, "finding is", "findings are"));
    return text_string(&notes);
}
