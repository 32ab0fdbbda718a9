#include "target/coverage/blocks.h"
#include "tests/support/testing.h"

static void finds_both_ways_of_a_branch_and_skips_padding(void **state) {
    static const uint8_t code[] = {
        0x85, 0xff, // 0: test edi, edi
        0x74, 0x02, // 2: je 6
        0xff, 0xc0, // 4: inc eax
        0xc3,       // 6: ret
        0x90,       // 7: nop
        0xc3,       // 8: ret
    };
    Offsets blocks = later_blocks(*state, code, sizeof code);
    assert_int_equal(blocks.count, 3);
    assert_memory_equal(blocks.items, ((uint32_t[]){4, 6, 8}), 3 * sizeof(uint32_t));
}

static void leaves_alone_a_function_that_may_hold_data(void **state) {
    static const uint8_t reads_itself[] = {0x8b, 0x05, 1, 0, 0, 0, 0xc3, 0x50, 0x50, 0x50, 0x50};
    static const uint8_t jumps_into_an_instruction[] = {0x74, 0x01, 0xff, 0xc0, 0xc3};
    static const uint8_t undecodable[] = {0x74, 0x00, 0xc3, 0x06};
    assert_int_equal(later_blocks(*state, reads_itself, sizeof reads_itself).count, 0);
    assert_int_equal(
        later_blocks(*state, jumps_into_an_instruction, sizeof jumps_into_an_instruction).count, 0);
    assert_int_equal(later_blocks(*state, undecodable, sizeof undecodable).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(finds_both_ways_of_a_branch_and_skips_padding),
        ARENA_TEST(leaves_alone_a_function_that_may_hold_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
