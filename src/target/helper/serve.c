#include "target/helper/serve.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

Exchange *exchange_map(void) {
    Exchange *exchange =
        mmap(NULL, sizeof *exchange, PROT_READ | PROT_WRITE, MAP_SHARED, EXCHANGE_DESCRIPTOR, 0);
    return exchange == MAP_FAILED ? NULL : exchange;
}

static void reply_and_wait(const Reply *reply) {
    char request;
    if (TEMP_FAILURE_RETRY(write(SOCKET_DESCRIPTOR, reply, sizeof *reply)) != sizeof *reply ||
        TEMP_FAILURE_RETRY(read(SOCKET_DESCRIPTOR, &request, 1)) != 1)
        _exit(0);
}

void serve_begin(void) {
    reply_and_wait(&(Reply){0});
}

void serve(const Exchange *exchange) {
    for (pid_t child; (child = fork()) != 0;) {
        Reply reply;
        if (child < 0 || TEMP_FAILURE_RETRY(wait4(child, &reply.status, 0, &reply.usage)) < 0)
            _exit(1);
        reply_and_wait(&reply);
    }
    close(SOCKET_DESCRIPTOR);
    restart_timer(exchange->request.seconds);
}

void restart_timer(double seconds) {
    long microseconds = (long)(seconds * 1e6);
    struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}
