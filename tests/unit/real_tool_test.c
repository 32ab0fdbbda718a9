// The target for external tools, on LLVM 19 and 22.
#include "ir/query.h"
#include "os/file.h"
#include "os/process.h"
#include "tests/support/targets.h"

#include <signal.h>
#include <stdlib.h>

static const char plain[] = "func.func @f(%a: i32) -> i32 {\n return %a : i32\n}";
static const char repeated[] = "func.func @f(%a: i32) -> (i32, i32) {\n"
                               "%0 = arith.addi %a, %a : i32\n %1 = arith.addi %a, %a : i32\n"
                               "return %0, %1 : i32, i32\n}";
static const char branching[] = "func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {\n"
                                "cf.cond_br %c, ^x(%a : i32), ^y\n^y:\n cf.br ^x(%b : i32)\n"
                                "^x(%r: i32):\n return %r : i32\n}";

static void finds_out_what_the_tool_is(UNUSED void **state) {
    Target *target = open_target((TargetOptions){.tool = "mlir-opt-22"});
    assert_int_equal(target->family, TARGET_MLIR_OPT);
    assert_int_equal(target->major_version, 22);
    for (size_t kind = OP_UNKNOWN + 1; kind < OP_KIND_COUNT; kind++)
        if (!target->ops.has[kind] && !op_table[kind]->until)
            fail_test("no probe shows that %s is accepted", op_table[kind]->name);
    target_close(target);
    target = open_target((TargetOptions){.tool = "mlir-opt-19"});
    assert_true(target->ops.has[OP_POISON] && !target->ops.has[OP_UNREACHABLE]);
    assert_true(target->ops.has[OP_VECTOR_SPLAT] && !target->ops.has[OP_VECTOR_SHUFFLE]);
    target_close(target);
}

static void set_up_errors_give_the_fix(UNUSED void **state) {
    static const char *const cases[][3] = {
        {"mlir-opt-99", "cse", "apt-get install mlir-99-tools"},
        {"true", "cse", "like neither mlir-opt nor opt"},
        {"mlir-opt-22", "cse,func.func(canonicalise)", "did you mean 'canonicalize'?"},
        {"mlir-opt-22", "cse{speed=11}", "no such option speed"},
        {"mlir-opt-22", "test-lower-to-arm-sme", "--dump-pass-pipeline"},
        {"opt-22", "simplifycgf", "did you mean 'simplifycfg'?"},
        {"opt-22", "require<globals-ab>,early-cse", "has no analysis 'globals-ab'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(try_target((TargetOptions){cases[i][0], .pipeline = cases[i][1]}, &error));
        assert_contains(error.message, cases[i][2]);
    }
}

static void passes_get_the_anchors_that_they_need(void **state) {
    static const char *const cases[][3] = {
        {"mlir-opt-22", "cse,buffer-hoisting,tosa-to-linalg-named",
         "--pass-pipeline=builtin.module(cse,func.func(buffer-hoisting),any(tosa-to-linalg-named)"
         ")"},
        {"mlir-opt-19", "builtin.module(func.func(canonicalize{top-down=false}))",
         "--pass-pipeline=builtin.module(func.func(canonicalize{top-down=false}))"},
        {"opt-22", "licm,gvn,globaldce",
         "-passes=function(loop-mssa(licm)),function(gvn),module(globaldce)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Target *target = open_target((TargetOptions){cases[i][0], .pipeline = cases[i][1]});
        Command command = target_command(target, *state, cases[i][1]);
        assert_string_equal(vec_last(&command.words), cases[i][2]);
        target_close(target);
    }
}

static void new_blocks_go_to_the_program_that_reached_them(void **state) {
    static const char *const cases[][2] = {
        {"mlir-opt-22", "canonicalize"}, {"opt-22", "simplifycfg"}, {"opt-22", "ipsccp"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Target *target = open_target((TargetOptions){cases[i][0], .pipeline = cases[i][1]});
        // The order of addresses in hash tables decides a few blocks.
        screen_texts(target, *state, STRINGS(plain, plain, plain, plain));
        target_run(target, *state, load(*state, branching), cases[i][1], RUN_QUICKLY);
        Run *runs = screen_texts(target, *state, STRINGS(plain, branching, branching, plain));
        assert_true(runs[1].features.count >
                    50 + runs[0].features.count + runs[2].features.count + runs[3].features.count);
        assert_true(target->coverage > runs[1].features.count);
        assert_string_equal(target_notices(), "");
        target_close(target);
    }
}

static void rare_blocks_are_reported_for_each_program_that_reaches_them(void **state) {
    static const char *const cases[][2] = {{"mlir-opt-22", "canonicalize"},
                                           {"opt-22", "simplifycfg"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Target *target = open_target((TargetOptions){cases[i][0], .pipeline = cases[i][1]});
        screen_texts(target, *state, STRINGS(plain, plain, plain, plain));
        FeatureList blocks =
            screen_texts(target, *state, STRINGS(plain, branching))[1].watchable_blocks;
        assert_true(blocks.count > 50);
        StringList batch = STRINGS(branching, plain, branching, branching);
        target->rare_blocks = (FeatureList){blocks.items, 50, 0};
        Run *runs = screen_texts(target, *state, batch);
        assert_true(runs[1].knows_rare_blocks);
        // A few blocks run only once in a process.
        assert_in_range(runs[0].rare_blocks.count, 30, 50);
        assert_in_range(runs[1].rare_blocks.count, 0, 10);
        assert_in_range(runs[3].rare_blocks.count, 30, 50);

        target->rare_blocks = (FeatureList){0};
        runs = screen_texts(target, *state, batch);
        assert_in_range(runs[0].rare_blocks.count + runs[0].features.count, 0, 10);
        target_close(target);
    }
}

// Such a pass works on all programs of a batch at once.
static void the_blocks_of_a_module_pass_cannot_be_watched(void **state) {
    Target *target = open_target((TargetOptions){"opt-22", .pipeline = "ipsccp"});
    screen_texts(target, *state, STRINGS(plain, plain, plain, plain));
    Run *runs = screen_texts(target, *state, STRINGS(plain, branching));
    assert_true(runs[1].features.count > 50);
    assert_int_equal(runs[1].watchable_blocks.count, 0);
    target_close(target);
}

static void each_program_gets_its_own_output(void **state) {
    Target *target = open_target((TargetOptions){"mlir-opt-22", .pipeline = "func.func(cse)"});
    const char *aliased = "!t = i32\nfunc.func private @g(!t)";
    Run *runs = screen_texts(
        target, *state, STRINGS(plain, repeated, "\"no.such\"() : () -> ()", aliased, repeated));
    assert_int_equal(module_size(runs[0].output), 2);
    assert_int_equal(module_size(runs[1].output), 3);
    assert_int_equal(runs[2].outcome, OUTCOME_REJECTED);
    assert_int_equal(module_size(runs[3].output), 1);
    assert_int_equal(module_size(runs[4].output), 3);

    const char *custom = "%0 = index.constant 1", *generic;
    target_run_text(target, *state, custom, strlen(custom), NULL, &generic);
    assert_contains(generic, "\"index.constant\"()");
    target_close(target);
}

// The only children of this process are the target's servers.
static StringList server_ids(Arena *arena) {
    Text children = {.arena = arena};
    Error error;
    assert_true(file_read("/proc/thread-self/children", 1 << 20, &children, &error));
    return string_split(arena, text_string(&children), " \n");
}

static void kill_servers(Arena *arena) {
    StringList ids = server_ids(arena);
    assert_true(ids.count > 0);
    FOR_EACH (const char *, id, ids)
        kill(atoi(id), SIGKILL);
}

static void a_server_that_is_killed_is_replaced(void **state) {
    static const char *const tools[] = {"mlir-opt-22", NULL};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        Target *target = open_target((TargetOptions){tools[i], .pipeline = "remove-dead-values"});
        screen_texts(target, *state, STRINGS(plain));
        kill_servers(*state);
        Run *runs = screen_texts(target, *state, STRINGS(plain, repeated));
        assert_true(runs[0].output && runs[1].output);
        target_close(target);
    }
}

static void two_pipelines_share_one_tool(void **state) {
    Target *first = open_target((TargetOptions){"mlir-opt-22", .pipeline = "cse"});
    Error error;
    assert_null(target_open_pipeline(first, "canonicalise", &error));
    assert_contains(error.message, "did you mean");
    Target *second = target_open_pipeline(first, "buffer-hoisting,canonicalize", &error);
    StringList texts =
        STRINGS(repeated, branching, tool_bug(*state, "hoist-alloc-in-unreachable.mlir"));
    for (size_t round = 0; round < 2; round++) {
        size_t server_count = server_ids(*state).count;
        Run *merged = screen_texts(first, *state, texts);
        Run *simplified = screen_texts(second, *state, texts);
        assert_int_equal(module_size(merged[0].output), 3);
        assert_int_equal(module_size(simplified[0].output), 4);
        assert_int_equal(merged[1].change, CHANGE_NONE);
        assert_int_equal(simplified[1].change, CHANGE_OWN);
        assert_int_equal(merged[2].outcome, OUTCOME_OUTPUT);
        assert_int_equal(simplified[2].outcome, OUTCOME_CRASHED);
        assert_true(round == 0 || server_ids(*state).count == server_count);
    }
    // A third finds the coverage of the other two, and needs no server of its own.
    size_t server_count = server_ids(*state).count;
    Target *third = target_open_pipeline(second, "cse", &error);
    target_close(first);
    assert_non_null(screen_texts(third, *state, STRINGS(repeated))[0].output);
    assert_true(third->coverage >= second->coverage && second->coverage > 0);
    assert_int_equal(server_ids(*state).count, server_count);
    target_close(second);
    target_close(third);
    assert_int_equal(server_ids(*state).count, 0);
}

static void one_seed_gives_the_same_coverage(void **state) {
    Launch probe = {.words = STRINGS("setarch", "-R", "true")};
    Ending ending;
    assert_true(process_run(*state, &probe, &ending, &(Error){0}));
    if (ending.exit_status)
        skip(); // this system does not let address randomisation be turned off
    Run *runs[2];
    for (size_t i = 0; i < 2; i++) {
        Target *target =
            open_target((TargetOptions){"mlir-opt-22", .pipeline = "canonicalize", .seed = 7});
        runs[i] = screen_texts(target, *state, STRINGS(repeated, branching, repeated, branching));
        target_close(target);
    }
    for (size_t i = 0; i < 4; i++) {
        FeatureList first = runs[0][i].features, second = runs[1][i].features;
        assert_int_equal(first.count, second.count);
        for (size_t j = 0; j < first.count; j++)
            assert_int_equal(first.items[j], second.items[j]);
    }
}

// The verifier takes a counter that is no index, but the custom syntax cannot say so.
static void malformed_input_is_not_read_back(void **state) {
    static const char text[] =
        "\"affine.parallel\"() <{reductions = [], steps = [1],\n"
        "lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>,\n"
        "upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> "
        "({\n"
        "^body(%i: i32):\n %0 = arith.addi %i, %i : i32\n \"affine.yield\"() : () -> ()\n}) : () "
        "-> ()";
    Target *target = open_target((TargetOptions){.tool = "mlir-opt-22"});
    assert_true(target_reads_back(target, *state, load(*state, branching)));
    const Module *malformed =
        mlir_read(*state, chunk_of(text), &(Reading){.is_opaque = true}, &(Error){0});
    assert_true(target_accepts(target, *state, malformed));
    assert_false(target_reads_back(target, *state, malformed));
    target_close(target);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(finds_out_what_the_tool_is),
        ARENA_TEST(set_up_errors_give_the_fix),
        ARENA_TEST(passes_get_the_anchors_that_they_need),
        ARENA_TEST(new_blocks_go_to_the_program_that_reached_them),
        ARENA_TEST(rare_blocks_are_reported_for_each_program_that_reaches_them),
        ARENA_TEST(the_blocks_of_a_module_pass_cannot_be_watched),
        ARENA_TEST(each_program_gets_its_own_output),
        ARENA_TEST(a_server_that_is_killed_is_replaced),
        ARENA_TEST(two_pipelines_share_one_tool),
        ARENA_TEST(one_seed_gives_the_same_coverage),
        ARENA_TEST(malformed_input_is_not_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
