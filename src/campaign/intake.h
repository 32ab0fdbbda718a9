// A worker's dealings with failures: each new one becomes a finding, and each known one a count.
#pragma once

#include "campaign/board.h"
#include "findings/finding.h"

typedef struct {
    Arena *arena, *scratch;
    const CampaignOptions *options;
    Board *board;
    Subject *subject;
    Map suspects; // by the signature that screening gave
    double second_look_seconds;
} Intake;

// True when the failure is one that the campaign had not seen.
bool intake_failure(Intake *intake, const Module *program, const Verdict *verdict);
// Takes a finding that is confirmed already.
void intake_finding(Intake *intake, Finding *finding);
// Tries the findings of earlier runs, and finishes the reductions that were cut short.
void intake_resume(Intake *intake);

// Whether the campaign is over. A reduction under way gets `grace_seconds` past the time limit.
bool campaign_is_over(const CampaignOptions *options, const Board *board, double grace_seconds);
