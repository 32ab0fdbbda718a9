// Prints a dying tool's stack as files and offsets. LLVM's own handler gives no offsets without a
// symbolizer, and takes longer over the names than a whole batch takes to run.
#include "target/helper/serve.h"
#include "target/preload/preload.h"

#include <execinfo.h>
#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    MAX_FRAMES = 256,
    HANDLER_STACK_BYTES = 1 << 17,
};

static char program_path[PATH_MAX];

const char *object_path(const struct dl_phdr_info *object) {
    return *object->dlpi_name ? object->dlpi_name : program_path;
}

typedef struct {
    uintptr_t address, offset;
    const char *path;
} Lookup;

static int find_object(struct dl_phdr_info *object, UNUSED size_t size, void *data) {
    Lookup *lookup = data;
    uintptr_t offset = lookup->address - object->dlpi_addr;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && offset - segment->p_vaddr < segment->p_memsz) {
            *lookup = (Lookup){lookup->address, offset, object_path(object)};
            return 1;
        }
    }
    return 0;
}

// Past the shared log, so that it follows whatever the C library has said.
static void print_line(const char *line) {
    syscall(SYS_write, STDERR_FILENO, line, strlen(line));
}

static void print_frame(int index, uintptr_t address) {
    Lookup lookup = {.address = address};
    if (!dl_iterate_phdr(find_object, &lookup))
        return;
    char line[PATH_MAX + 64];
    snprintf(line, sizeof line, "#%d 0x%zx (%s+0x%zx)\n", index, address, lookup.path,
             lookup.offset);
    print_line(line);
}

// The unwinder faults on a stack that leads nowhere. The frames up to there are still worth having.
static sigjmp_buf unwinding;

static void stop_unwinding(int number) {
    siglongjmp(unwinding, number);
}

void die_with_stack(int number, const void *handler_return) {
    static void *frames[MAX_FRAMES];
    restart_timer(0);
    print_line("\n");
    print_line(sigdescr_np(number));
    print_line(":\n");
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = stop_unwinding, .sa_flags = SA_ONSTACK},
              NULL);
    if (!sigsetjmp(unwinding, true))
        backtrace(frames, MAX_FRAMES);
    int interrupted = 0;
    for (int i = 0; i < MAX_FRAMES && !interrupted; i++)
        interrupted = frames[i] == handler_return ? i + 1 : 0;
    // A return address may lie in the next function, so the call before it is named instead.
    for (int i = interrupted; i < MAX_FRAMES && frames[i]; i++)
        print_frame(i - interrupted, (uintptr_t)frames[i] - (i > interrupted));
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

static void on_crash(int number, UNUSED siginfo_t *info, UNUSED void *context) {
#ifdef __x86_64__
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    for (int i = 0; i < REG_RIP && info->si_code == SI_KERNEL; i++)
        look_for_stamp((uint64_t)registers[i]);
    // After a call through a stale pointer there is no code to unwind from, so the call is undone.
    if (number == SIGSEGV && info->si_code > 0 && (greg_t)info->si_addr == registers[REG_RIP]) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        registers[REG_RIP] = *(const greg_t *)registers[REG_RSP] - 1;
        registers[REG_RSP] += sizeof(greg_t);
    }
#endif
    DIE_WITH_STACK(number);
}

void report_crashes(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,
                                SIGABRT, SIGTRAP, SIGXCPU, SIGPROF};
    static const int from_outside[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    static char handler_stack[HANDLER_STACK_BYTES];
    if (readlink("/proc/self/exe", program_path, sizeof program_path - 1) < 0)
        return;
    void *frame;
    backtrace(&frame, 1); // the first call loads the unwinder, which a handler must not do
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_crash,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &action, NULL);
    for (size_t i = 0; i < COUNT_OF(from_outside); i++)
        signal(from_outside[i], SIG_DFL);
}
