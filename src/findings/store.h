// The findings of a campaign folder. A finding's folder appears, and is replaced, as a whole.
// Several processes may use one store at a time.
#pragma once

#include "findings/finding.h"

const char *store_folder_of(Arena *arena, const char *out, const char *id);

// The records, in the order in which they were first seen.
bool store_list(Arena *arena, const char *out, FindingList *findings, Error *error);
// Adds the programs and the evidence to a record.
bool store_read_files(Arena *arena, const char *out, Finding *finding, Error *error);

// Saves a finding that is new, or better reduced than the one of its id; otherwise leaves the store
// as it is. A replaced finding keeps its count and its time.
bool store_offer(Arena *arena, const char *out, const Subject *subject, const Finding *finding,
                 Error *error);
bool store_add_to_count(Arena *arena, const char *out, const char *id, size_t hits, Error *error);
void store_remove(Arena *arena, const char *out, const char *id);

// Moves a finding, whole, to variants/CORE_ID/, where it is no longer listed.
bool store_make_variant(Arena *arena, const char *out, const char *id, const char *core_id,
                        Error *error);
size_t store_count_variants(Arena *arena, const char *out, const char *core_id);
