#include "tests/support/testing.h"

#include "text/dot.h"

static void regions_are_clusters_and_dead_blocks_stand_out(void **state) {
    const char *text = "func.func @f(%c: i1) {\n"
                       "  scf.if %c {\n"
                       "  }\n"
                       "  cf.cond_br %c, ^end, ^end\n"
                       "^orphan:\n"
                       "  cf.br ^end\n"
                       "^end:\n"
                       "  return\n"
                       "}\n";
    const char *dot = dot_write(*state, load(*state, text));
    assert_contains(dot, "label=\"func.func @f(");
    assert_contains(dot, "label=\"scf.if, region 0\\l\"");
    assert_contains(dot, "_0_2 [label=\"true\"]");
    assert_contains(dot, "_0_2 [label=\"false\"]");
    assert_contains(dot, "cf.br ^bb2\\l\", style=\"dashed,filled\"");
    assert_contains(dot, "return\\l\"];");
}

static void program_text_stays_text(void **state) {
    const char *text = "\"a.b\"() {note = \"\\\"]; \\\\N &lt; <b>\"} : () -> ()";
    assert_contains(dot_write(*state, load(*state, text)),
                    "note = \\\"\\\\\\\"]; \\\\\\\\N &amp;lt; <b>\\\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(regions_are_clusters_and_dead_blocks_stand_out),
        ARENA_TEST(program_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
