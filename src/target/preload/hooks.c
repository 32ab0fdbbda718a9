// The calls that are taken over: `open`, to start serving; `write`, to follow the log; and those
// that block signals.
#undef _FORTIFY_SOURCE // which would define `open` itself

#include "target/helper/serve.h"
#include "target/preload/preload.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SERVER_STACK_BYTES = 1 << 20 };

static Exchange *child_exchange; // set in a server's children
static uint32_t marker_count, hits_at_timer_start;

static void give_time(double seconds) {
    hits_at_timer_start = child_exchange->hit_count;
    restart_timer(seconds);
}

// Breakpoints take time, and a program that still reaches new blocks is not stuck.
static void on_timer(int number) {
    if (child_exchange && child_exchange->hit_count != hits_at_timer_start)
        give_time(marker_count ? child_exchange->request.program_seconds
                               : child_exchange->request.seconds);
    else
        DIE_WITH_STACK(number);
}

// What the tool set up before the fork needs no tearing down in every child.
static void exit_at_once(int status, UNUSED void *argument) {
    fflush(NULL);
    _exit(status);
}

// An endless recursion then ends within screening's time limit, and is not taken for a hang. A
// failure counts only once a new process, with its usual stack, has had it too.
static void shorten_stack(void) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_cur > SERVER_STACK_BYTES)
        setrlimit(RLIMIT_STACK, &(struct rlimit){SERVER_STACK_BYTES, stack.rlim_max});
}

static void wake_up(void) {
    static bool is_awake;
    if (is_awake)
        return;
    is_awake = true;
    report_crashes();
    list_files(); // again, since plugins have been loaded by now
    // A script that waits for the tool may do more afterwards, which a server would leave out.
    bool is_outermost = getpid() == getpgrp();
    Exchange *exchange = is_outermost && getenv(SERVE_VARIABLE) ? exchange_map() : NULL;
    if (!exchange)
        return;
    unsetenv(SERVE_VARIABLE);
    list_segments(exchange);
    serve_begin();
    catch_breakpoints(exchange);
    sigaction(SIGPROF,
              &(struct sigaction){.sa_handler = on_timer,
                                  .sa_flags = SA_RESTART | SA_NODEFER | SA_ONSTACK},
              NULL);
    on_exit(exit_at_once, NULL);
    shorten_stack();
    serve(exchange);
    child_exchange = exchange;
    if (exchange->request.quarantines)
        begin_quarantine(exchange);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED int open(const char *path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    bool creates = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE;
    mode_t mode = creates ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    if (string_equal(path, TOOL_INPUT))
        wake_up();
    return openat(AT_FDCWD, path, flags, mode);
}

EXPORTED int open64(const char *, int, ...) __attribute__((alias("open")));

static void watch_for_marker(const Request *request, const char *bytes, size_t size) {
    if (!request->marker[0] || !size || bytes[0] != request->marker[0])
        return;
    size_t length = strlen(request->marker);
    if (size < length || memcmp(bytes, request->marker, length) != 0)
        return;
    if (++marker_count == request->last_marker)
        _exit(0);
    rearm_rare_blocks();
    // opt has hundreds of markers for each program, too many for a system call each. The coarse
    // clock needs none, and ticks several times within the shortest limit.
    static struct timespec last;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    if (now.tv_nsec != last.tv_nsec || now.tv_sec != last.tv_sec)
        give_time(request->program_seconds);
    last = now;
}

// LLVM writes to the standard error a token at a time. In shared memory that costs no system call,
// and nothing is lost in a crash.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED ssize_t write(int descriptor, const void *bytes, size_t size) {
    Exchange *exchange = child_exchange;
    if (descriptor != STDERR_FILENO || !exchange)
        return syscall(SYS_write, descriptor, bytes, size);
    if (size > MAX_LOG_BYTES - exchange->log_length)
        raise(SIGXFSZ);
    memcpy(exchange->log + exchange->log_length, bytes, size);
    exchange->log_length += size;
    watch_for_marker(&exchange->request, bytes, size);
    return (ssize_t)size;
}

// LLVM blocks all signals while it closes a file, and a breakpoint that is blocked kills.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED int sigprocmask(int how, const sigset_t *signals, sigset_t *before) {
    sigset_t allowed;
    if (signals && how != SIG_UNBLOCK && child_exchange) {
        allowed = *signals;
        sigdelset(&allowed, SIGTRAP);
        signals = &allowed;
    }
    return (int)syscall(SYS_rt_sigprocmask, how, signals, before, NSIG / 8UL);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED int pthread_sigmask(int how, const sigset_t *signals, sigset_t *before) {
    return sigprocmask(how, signals, before) == 0 ? 0 : errno;
}
