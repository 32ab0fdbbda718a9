#include "os/interrupt.h"

#include "support/arena.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t was_interrupted;
static volatile sig_atomic_t grace;

static void note_interruption(int signal_number UNUSED) {
    if (!was_interrupted)
        alarm((unsigned)grace);
    was_interrupted = true;
}

void interrupt_catch(unsigned grace_seconds) {
    grace = (sig_atomic_t)grace_seconds;
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // Under nohup, a closed terminal is no reason to stop.
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool interrupted(void) {
    return was_interrupted;
}
