// Other projects' files survive `irfuzz opt`. Skipped unless IRFUZZ_PUBLIC_MLIR names a folder.
#include "tests/support/testing.h"

#include "os/file.h"
#include "os/process.h"

static void every_chunk_comes_out_as_the_same_program(void **state) {
    if (!path_exists(PUBLIC_MLIR_FOLDER))
        skip();
    Launch launch = {.words = STRINGS(SOURCE_FOLDER "/bench/round-trip.sh", PUBLIC_MLIR_FOLDER),
                     .environment = STRINGS("IRFUZZ=" BUILD_FOLDER "/irfuzz-sanitized")};
    Ending ending;
    assert_true(process_run(*state, &launch, &ending, &(Error){0}));
    if (ending.signal || ending.exit_status)
        fail_test("%s%s", text_string(&ending.errors), text_string(&ending.output));
    print_message("%s", text_string(&ending.output));
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(every_chunk_comes_out_as_the_same_program)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
