// The programs in users' folders. Whatever cannot be used is counted, with its reason.
#pragma once

#include "campaign/input.h"
#include "findings/finding.h"

typedef struct {
    StringList programs;  // as irfuzz writes them, without repeats
    FindingList failures; // the chunks on which the tool fails with no pass
    const char *summary;  // some lines for the user
} Seeds;

// Each path is a folder or a file; false when one cannot be read. An interruption ends the loading.
bool seeds_load(Arena *arena, Subject *subject, StringList paths, Seeds *seeds, Error *error);
