#include "campaign/lead.h"

enum { SMALL_OPS = 8, MAX_FAILED_SHRINKS = 16 };

// The first new block is mostly where a rewrite starts to match, and the last where it has fired.
void lead_choose_landmarks(Lead *lead, FeatureList new_blocks) {
    if (new_blocks.count > 0)
        lead->landmarks[lead->landmark_count++] = new_blocks.items[0];
    if (new_blocks.count > 1)
        lead->landmarks[lead->landmark_count++] = vec_last(&new_blocks);
}

bool lead_wants_shrinking(const Lead *lead) {
    return lead->landmark_count && lead->ops > SMALL_OPS &&
           lead->failed_shrinks < MAX_FAILED_SHRINKS;
}

static bool has_visited(FeatureList visits, uint64_t landmark) {
    FOR_EACH (uint64_t, visit, visits)
        if (visit == landmark)
            return true;
    return false;
}

static bool reaches_landmarks(const Lead *lead, FeatureList visits) {
    for (size_t i = 0; i < lead->landmark_count; i++)
        if (!has_visited(visits, lead->landmarks[i]))
            return false;
    return lead->landmark_count;
}

// A verdict counts for more than size, since without one a miscompile cannot show.
static bool is_better(const Lead *lead, Follower follower) {
    return follower.lacks_verdict != lead->lacks_verdict ? lead->lacks_verdict
                                                         : follower.ops <= lead->ops;
}

void lead_review(Lead *lead, Follower follower) {
    bool reaches = reaches_landmarks(lead, follower.visits);
    if (follower.was_shrunk)
        lead->failed_shrinks = reaches ? 0 : lead->failed_shrinks + 1;
    if (!reaches || !is_better(lead, follower))
        return;
    lead->text.length = 0;
    text_add(&lead->text, follower.text);
    lead->ops = follower.ops;
    lead->lacks_verdict = follower.lacks_verdict;
}
