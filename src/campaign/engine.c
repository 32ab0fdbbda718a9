// libFuzzer keeps the corpus in memory and offers programs to mutate. It expects to learn a
// program's coverage as soon as it has run it, but programs run in batches, in another process. So
// a program that turns out to be worth keeping is handed to libFuzzer a second time, as if it were
// a mutant, and then lights counters that nothing has lit before: more of them the more it reached.
#include "campaign/engine.h"

#include <fcntl.h>
#include <unistd.h>

int LLVMFuzzerRunDriver(int *count, char ***words, int (*run)(const uint8_t *data, size_t size));
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t capacity, unsigned seed);

enum { COUNTER_COUNT = 1 << 13, LEAST_MAX_LENGTH = 1 << 16 };

__attribute__((used, aligned(64),
               section("__libfuzzer_extra_counters"))) static uint8_t counters[COUNTER_COUNT];

// libFuzzer's callbacks take no context.
static struct {
    Worker *worker;
    bool mutates_bytes;
    unsigned pending_merit; // of the input about to run, if that is a keeper
    size_t lit;
} engine = {.pending_merit = 1};

__attribute__((no_sanitize("address"))) static void light_counters(unsigned count) {
    // Each of these values is a feature of its own to libFuzzer.
    static const uint8_t levels[] = {1, 2, 3, 4, 8, 16, 32, 128};
    for (; count > 0; count--, engine.lit++)
        counters[engine.lit % COUNTER_COUNT] = levels[engine.lit / COUNTER_COUNT % sizeof levels];
}

static int run_input(const uint8_t *data, size_t size) {
    // libFuzzer starts with an empty input, and then a blank one that it must be given cause to
    // keep.
    if (size == 0)
        return 0;
    if (engine.pending_merit)
        light_counters(engine.pending_merit);
    else
        worker_submit(engine.worker, (Chunk){(const char *)data, size, 1});
    engine.pending_merit = 0;
    if (worker_is_done(engine.worker))
        worker_finish(engine.worker);
    return 0;
}

// 0, for no mutant, when the text does not fit.
static size_t deliver(const char *text, uint8_t *out, size_t capacity) {
    size_t size = strlen(text);
    if (size > capacity)
        return 0;
    memcpy(out, text, size); // NOLINT(bugprone-not-null-terminated-result): inputs have a size
    return size;
}

static size_t next_input(Chunk parent, Chunk donor, uint8_t *out, size_t capacity, unsigned seed) {
    for (Keeper keeper; worker_next_keeper(engine.worker, &keeper);) {
        size_t size = deliver(keeper.text, out, capacity);
        engine.pending_merit = size ? keeper.merit : 0;
        if (size)
            return size;
    }
    if (!engine.mutates_bytes)
        return deliver(worker_mutate(engine.worker, parent, donor, seed), out, capacity);
    memmove(out, parent.text, parent.length);
    return LLVMFuzzerMutate(out, parent.length, capacity);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    return next_input((Chunk){(const char *)data, size, 1}, (Chunk){0}, data, capacity, seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t capacity, unsigned seed) {
    return next_input((Chunk){(const char *)data, size, 1},
                      (Chunk){(const char *)donor, donor_size, 1}, out, capacity, seed);
}

static size_t max_length_for(const Assignment *assignment) {
    if (assignment->options->max_length)
        return (size_t)assignment->options->max_length;
    size_t length = LEAST_MAX_LENGTH;
    FOR_EACH (const char *, seed, assignment->seeds->programs)
        if (2 * strlen(seed) > length)
            length = 2 * strlen(seed);
    return length;
}

static StringList engine_arguments(Arena *arena, const Assignment *assignment, uint64_t seed) {
    // Limits, signals and files are the campaign's business.
    StringList words = string_split(
        arena,
        "irfuzz -timeout=0 -rss_limit_mb=0 -detect_leaks=0 -report_slow_units=1000000 -reload=0 "
        "-handle_segv=0 -handle_bus=0 -handle_abrt=0 -handle_ill=0 -handle_fpe=0 -handle_int=0 "
        "-handle_term=0 -handle_xfsz=0 -handle_usr1=0 -handle_usr2=0 -len_control=0 -verbosity=0",
        " ");
    // Without feedback nothing is kept, so mutants of mutants are the only way to go deeper.
    vec_push(arena, &words,
             assignment->options->uses_feedback ? "-mutate_depth=1" : "-mutate_depth=5");
    // To libFuzzer, a seed of 0 means the time.
    vec_push(arena, &words, string_printf(arena, "-seed=%u", (unsigned)(seed % INT32_MAX) + 1));
    vec_push(arena, &words, string_printf(arena, "-max_len=%zu", max_length_for(assignment)));
    FOR_EACH (const char *, flag, assignment->options->engine_flags)
        vec_push(arena, &words, flag);
    vec_push(arena, &words, NULL);
    return words;
}

void engine_run(const Assignment *assignment, uint64_t seed) {
    engine.mutates_bytes = assignment->options->mutates_bytes;
    engine.worker = worker_start(assignment);
    if (!engine.worker)
        _exit(0);
    if (worker_is_done(engine.worker))
        worker_finish(engine.worker);
    if (!assignment->options->shows_engine)
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    StringList words = engine_arguments(arena_new(), assignment, seed);
    LLVMFuzzerRunDriver(&(int){(int)words.count - 1}, (char ***)&words.items, run_input);
    worker_finish(engine.worker);
}
