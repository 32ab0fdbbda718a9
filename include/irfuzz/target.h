// Makes a fuzz target of a pass, for libFuzzer and the engines that share its entry points:
//
//     static irfuzz_session *set_up(void) { return irfuzz_new("my-pass"); }
//     static irfuzz_outcome run(const char *input, irfuzz_output *output, void *context) { ... }
//     IRFUZZ_FUZZ_TARGET(set_up, run, NULL)
//
// `set_up` is called once. A finding is printed, and aborts.
#ifndef IRFUZZ_TARGET_H
#define IRFUZZ_TARGET_H

#include "irfuzz.h"

#include <stdio.h>
#include <stdlib.h>

// Engines tell crashes apart by their top frames, so each kind aborts in a function of its own.
// ClusterFuzz also takes the line that starts with "ASSERTION FAILED" for the crash's name.
#define IRFUZZ_DEFINE_ABORT(kind)                                                                  \
    __attribute__((noinline, noreturn)) static void irfuzz_found_##kind(irfuzz_session *session) { \
        fprintf(stderr, "%s\nASSERTION FAILED: irfuzz: %s\n", irfuzz_message(session),             \
                irfuzz_signature(session));                                                        \
        __asm__ volatile("" : : "r"(#kind)); /* unlike the others, so that no linker folds it */   \
        abort();                                                                                   \
    }

IRFUZZ_DEFINE_ABORT(invalid_output)
IRFUZZ_DEFINE_ABORT(miscompile)
IRFUZZ_DEFINE_ABORT(leak)
IRFUZZ_DEFINE_ABORT(double_free)
IRFUZZ_DEFINE_ABORT(use_after_free)
IRFUZZ_DEFINE_ABORT(other_failure)
#undef IRFUZZ_DEFINE_ABORT

static inline void irfuzz_abort_on_failure(irfuzz_session *session, irfuzz_verdict verdict) {
    if (verdict == IRFUZZ_INVALID_OUTPUT)
        irfuzz_found_invalid_output(session);
    if (verdict == IRFUZZ_MISCOMPILE)
        irfuzz_found_miscompile(session);
    if (verdict == IRFUZZ_LEAK)
        irfuzz_found_leak(session);
    if (verdict == IRFUZZ_DOUBLE_FREE)
        irfuzz_found_double_free(session);
    if (verdict == IRFUZZ_USE_AFTER_FREE)
        irfuzz_found_use_after_free(session);
    if (verdict > IRFUZZ_CORRECT)
        irfuzz_found_other_failure(session);
}

#ifdef __cplusplus
#define IRFUZZ_ENTRY extern "C" __attribute__((visibility("default")))
#else
#define IRFUZZ_ENTRY __attribute__((visibility("default")))
#endif

// Starts a definition with its prototype, for those who compile with -Wmissing-prototypes.
#define IRFUZZ_DEFINE_ENTRY(...)                                                                   \
    IRFUZZ_ENTRY __VA_ARGS__;                                                                      \
    IRFUZZ_ENTRY __VA_ARGS__

// clang-format off
#define IRFUZZ_FUZZ_TARGET(set_up, pass, context)                                                  \
    static irfuzz_session *irfuzz_target_session;                                                  \
                                                                                                   \
    IRFUZZ_DEFINE_ENTRY(int LLVMFuzzerInitialize(int *count, char ***words)) {                     \
        (void)count;                                                                               \
        (void)words;                                                                               \
        irfuzz_target_session = set_up();                                                          \
        return 0;                                                                                  \
    }                                                                                              \
                                                                                                   \
    IRFUZZ_DEFINE_ENTRY(int LLVMFuzzerTestOneInput(const uint8_t *irfuzz_data,                     \
                                                   size_t irfuzz_size)) {                          \
        irfuzz_abort_on_failure(irfuzz_target_session,                                             \
            irfuzz_run_bytes(irfuzz_target_session, irfuzz_data, irfuzz_size, pass, context));     \
        return 0;                                                                                  \
    }                                                                                              \
                                                                                                   \
    IRFUZZ_DEFINE_ENTRY(size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,                 \
                                                       size_t capacity, unsigned seed)) {          \
        return irfuzz_mutate_bytes(irfuzz_target_session, data, size, NULL, 0, data, capacity,     \
                                   seed);                                                          \
    }                                                                                              \
                                                                                                   \
    IRFUZZ_DEFINE_ENTRY(size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,         \
            const uint8_t *donor, size_t donor_size, uint8_t *out, size_t capacity,                \
            unsigned seed)) {                                                                      \
        return irfuzz_mutate_bytes(irfuzz_target_session, data, size, donor, donor_size, out,      \
                                   capacity, seed);                                                \
    }
// clang-format on

#endif
