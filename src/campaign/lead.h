// A program that was the first to reach some blocks of the pass. A few of those are its landmarks,
// which are watched while its mutants run. A smaller mutant that still reaches them takes its
// place, so that more and more of the mutations fall on the ops that matter.
#pragma once

#include "oracle/run.h"
#include "support/text.h"

enum { LANDMARKS_PER_LEAD = 2 };

typedef struct {
    Text text;
    size_t ops;
    bool lacks_verdict;
    uint64_t landmarks[LANDMARKS_PER_LEAD];
    size_t landmark_count;
    size_t failed_shrinks; // in a row
} Lead;

// Takes the landmarks from the blocks that the program was the first to reach.
void lead_choose_landmarks(Lead *lead, FeatureList new_blocks);
bool lead_wants_shrinking(const Lead *lead);

// What became of one of a lead's mutants.
typedef struct {
    const char *text;
    size_t ops;
    bool lacks_verdict, was_shrunk;
    FeatureList visits;
} Follower;

void lead_review(Lead *lead, Follower follower);
