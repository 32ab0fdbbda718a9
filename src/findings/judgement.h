// Runs one program through the subject, and says whether it fails.
#pragma once

#include "findings/subject.h"

typedef struct {
    Run run;
    Verdict verdict;
    // Of a silent failure: the pass that is wrong on its own input, or NULL when the pipeline could
    // not be judged pass by pass.
    const char *wrong_pass;
    // The pipeline's output differs from its input, but no pass is seen to be wrong. That is no
    // failure. The verdict says whether every pass was judged.
    bool is_refuted;
} Judgement;

// `pipeline` is the subject's own, or a part of it.
Judgement subject_judge(Subject *subject, Arena *arena, const Module *program, const char *pipeline,
                        RunManner manner);
// The same for a quick run that `target_run_ahead` has made.
Judgement subject_judge_run(Subject *subject, Arena *arena, const Module *program,
                            const char *pipeline, Run run);
// Runs afresh until the program fails, at most `attempts` times. Whether a use after free crashes
// depends on where memory happens to lie, so one clean run proves little.
Judgement subject_judge_repeatedly(Subject *subject, Arena *arena, const Module *program,
                                   const char *pipeline, int attempts);
// For text that irfuzz cannot read, and that the tool has failed on.
Judgement subject_judge_unreadable(const Subject *subject, Arena *arena, const Run *run);

// The pass's output as text for the user, or NULL when there is none. The evidence of a silent
// failure is written again, so that it cites the lines of this text and names the wrong pass.
const char *judgement_show_output(const Subject *subject, Arena *arena, const Module *program,
                                  const char *pipeline, Judgement *judgement);
