// What every unit test includes: cmocka, and short ways to get IR.
#pragma once

#include "oracle/oracle.h"
#include "text/mlir.h"

#include <setjmp.h>
#include <stdarg.h>

#pragma push_macro("fail")
#include <cmocka.h>
#pragma pop_macro("fail") // irfuzz has a function of that name

#define fail_test(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

// A test whose `*state` is an arena of its own.
#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, arena_set_up, arena_tear_down)
int arena_set_up(void **state);
int arena_tear_down(void **state);

// How many programs a property test tries: `usual`, unless IRFUZZ_TEST_PROGRAMS says otherwise.
size_t programs_to_try(size_t usual);

// Reads and verifies, or fails the test.
Module *load(Arena *arena, const char *text);
void assert_verifies(Arena *arena, const Module *module);
void assert_contains(const char *text, const char *part);

// The verdict on a run that turned `input` into `output`.
Verdict judge_output(Arena *arena, const Module *input, const Module *output,
                     const Contract *contract);
