// One fuzzing process. It takes mutants one by one, runs them in batches, and hands back those that
// are worth mutating further.
#pragma once

#include "campaign/board.h"
#include "campaign/seeds.h"

typedef struct {
    const CampaignOptions *options;
    Board *board;
    size_t number; // from 0; the first worker does what is needed only once
    const Seeds *seeds;
    StringList resumed; // the corpus of earlier runs
} Assignment;

typedef struct Worker Worker;

// Opens the subject, and runs the seeds. NULL after `board_fail`.
Worker *worker_start(const Assignment *assignment);
// Runs what is waiting, and ends the process.
_Noreturn void worker_finish(Worker *worker);
bool worker_is_done(const Worker *worker);

// The text of a mutant, of the programs offered or of more promising ones. Text that is no program
// counts as no parent, or no donor.
const char *worker_mutate(Worker *worker, Chunk parent, Chunk donor, uint64_t seed);
// Queues a program: the last mutant, or any text. Runs the queue when it is full.
void worker_submit(Worker *worker, Chunk text);

// A program that has earned a place in the corpus.
typedef struct {
    const char *text; // lives until the next `worker_submit`
    unsigned merit;   // from 1 to 8
} Keeper;

bool worker_next_keeper(Worker *worker, Keeper *keeper);
