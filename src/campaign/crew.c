#include "campaign/crew.h"

#include "campaign/engine.h"
#include "os/interrupt.h"
#include "support/hash.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_RESTARTS = 8, WORKER_GRACE_SECONDS = 1 };

// A target's notices come with no context.
static const Board *notice_board;

static void pass_notice_on(const char *line) {
    board_say(notice_board, "note: %s\n", line);
}

static _Noreturn void become_worker(const Crew *crew, size_t number, pid_t supervisor) {
    interrupt_catch(WORKER_GRACE_SECONDS);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != supervisor)
        _exit(0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    CampaignOptions options = *crew->assignment.options;
    Assignment assignment = crew->assignment;
    assignment.options = &options;
    assignment.number = number;
    notice_board = assignment.board;
    options.subject.target.notice = number == 0 ? pass_notice_on : NULL;
    engine_run(&assignment, hash_combine(options.seed, number + MAX_JOBS * crew->restarts));
}

static void start_worker(Crew *crew, size_t number) {
    fflush(NULL);
    pid_t supervisor = getpid(), worker = fork();
    if (worker == 0)
        become_worker(crew, number, supervisor);
    crew->workers[number] = worker > 0 ? worker : 0;
    if (worker < 0) {
        Error error;
        fail(&error, "cannot start a worker: %s", strerror(errno));
        board_fail(crew->assignment.board, &error);
    }
}

void crew_start(Crew *crew) {
    for (size_t number = 0; number < (size_t)crew->assignment.options->jobs; number++)
        start_worker(crew, number);
}

// Targets run in processes of their own, so a worker's death is never a finding.
static void replace_worker(Crew *crew, size_t number, int status) {
    Board *board = crew->assignment.board;
    Error error;
    fail(&error,
         "a worker died (%s). If nothing killed it, this is a bug in irfuzz; -verbosity=1 shows "
         "more",
         WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited");
    if (crew->restarts++ == MAX_RESTARTS || !WIFSIGNALED(status)) {
        board_fail(board, &error);
        return;
    }
    board_say(board, "note: %s\n", error.message);
    tally_add(&crew->retired, &board->desks[number].tally);
    board->desks[number].tally = (Tally){0};
    start_worker(crew, number);
}

bool crew_is_working(Crew *crew) {
    bool is_working = false;
    for (size_t number = 0; number < MAX_JOBS; number++) {
        int status;
        if (crew->workers[number] && waitpid(crew->workers[number], &status, WNOHANG) > 0) {
            crew->workers[number] = 0;
            if (status != 0 && !interrupted())
                replace_worker(crew, number, status);
        }
        is_working |= crew->workers[number] != 0;
    }
    return is_working;
}

void crew_interrupt(const Crew *crew) {
    for (size_t number = 0; number < MAX_JOBS; number++)
        if (crew->workers[number])
            kill(crew->workers[number], SIGTERM);
}
