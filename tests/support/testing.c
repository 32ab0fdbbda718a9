#include "tests/support/testing.h"

#include "analysis/verify.h"

#include <stdlib.h>

int arena_set_up(void **state) {
    *state = arena_new();
    return 0;
}

int arena_tear_down(void **state) {
    arena_free(*state);
    return 0;
}

Module *load(Arena *arena, const char *text) {
    Error error;
    Module *module = mlir_load(arena, chunk_of(text), NULL, &error);
    if (!module)
        fail_test("%u:%u: %s, in:\n%s", error.line, error.column, error.message, text);
    return module;
}

void assert_verifies(Arena *arena, const Module *module) {
    Error error;
    if (!module_verify(arena, module, &error))
        fail_test("%s, in:\n%s", error.message, mlir_write_generic(arena, module));
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_test("expected \"%s\" in:\n%s", part, text);
}

size_t programs_to_try(size_t usual) {
    const char *setting = getenv("IRFUZZ_TEST_PROGRAMS");
    return setting ? strtoul(setting, NULL, 10) : usual;
}

Verdict judge_output(Arena *arena, const Module *input, const Module *output,
                     const Contract *contract) {
    return judge_run(arena, input, &(Run){.outcome = OUTCOME_OUTPUT, .output = output}, contract);
}
