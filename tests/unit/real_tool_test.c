// The target for external tools, on LLVM 19 and 22.
#include "ir/query.h"
#include "tests/support/targets.h"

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
        if (!target->ops.has[kind])
            fail_test("no probe shows that %s is accepted", op_table[kind].name);
    target_close(target);
    target = open_target((TargetOptions){.tool = "mlir-opt-19"});
    assert_true(target->ops.has[OP_POISON] && !target->ops.has[OP_UNREACHABLE]);
    target_close(target);
}

static void set_up_errors_give_the_fix(UNUSED void **state) {
    static const char *const cases[][3] = {
        {"mlir-opt-99", "cse", "apt-get install mlir-99-tools"},
        {"true", "cse", "like neither mlir-opt nor opt"},
        {"mlir-opt-22", "cse,func.func(canonicalise)", "did you mean 'canonicalize'?"},
        {"mlir-opt-22", "cse{speed=11}", "no such option speed"},
        {"opt-22", "simplifycgf", "did you mean 'simplifycfg'?"},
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

static const struct {
    const char *tool, *pass, *file;
    Outcome outcome;
} bugs[] = {
    {"mlir-opt-19", "buffer-deallocation", "dealloc-two-returns.mlir", OUTCOME_CRASHED},
    {"mlir-opt-22", "buffer-hoisting", "hoist-alloc-in-unreachable.mlir", OUTCOME_CRASHED},
    {"mlir-opt-22", "test-ir-visitors", "erase-walk-live-value.mlir", OUTCOME_CRASHED},
    {"mlir-opt-19", "canonicalize", "canon-empty-block-cycle.mlir", OUTCOME_HUNG},
    {"mlir-opt-22", "remove-dead-values", "rdv-join-arg-mixed-liveness.mlir",
     OUTCOME_INVALID_OUTPUT},
    {"mlir-opt-19", "lift-cf-to-scf", "lift-unreachable-self-loop-pred.mlir",
     OUTCOME_INVALID_OUTPUT},
    {"mlir-opt-19", "remove-dead-values", "rdv-join-arg-mixed-liveness.mlir", OUTCOME_DECLINED},
    {"mlir-opt-22", "buffer-deallocation-pipeline", "canon-empty-block-cycle.mlir",
     OUTCOME_DECLINED},
};

static void a_failure_is_the_same_in_a_batch_and_afresh(void **state) {
    for (size_t i = 0; i < COUNT_OF(bugs); i++) {
        Target *target = open_target((TargetOptions){bugs[i].tool, .pipeline = bugs[i].pass});
        const char *text = tool_bug(*state, bugs[i].file);
        Run *runs = screen_texts(target, *state, STRINGS("", text, "", text, ""));
        Run fresh = target_run(target, *state, load(*state, text), bugs[i].pass, RUN_AFRESH);
        assert_int_equal(fresh.outcome, bugs[i].outcome);
        assert_false(fresh.fails_without_pass);
        for (size_t j = 0; j < 5; j++) {
            assert_int_equal(runs[j].outcome, j % 2 ? fresh.outcome : OUTCOME_OUTPUT);
            if (j % 2)
                assert_string_equal(runs[j].signature, fresh.signature);
        }
        target_close(target);
    }
}

static Run run_on_opt(Arena *arena, const char *tool, const char *pass, const char *text) {
    Target *target = open_target((TargetOptions){tool, .pipeline = pass});
    Run run = target_run_text(target, arena, text, strlen(text), pass, NULL);
    target_close(target);
    return run;
}

static void failures_of_opt_are_told_apart(void **state) {
    Run run = run_on_opt(*state, "opt-19", "fix-irreducible",
                         tool_bug(*state, "fix-irreducible-repeated-successor.ll"));
    assert_int_equal(run.outcome, OUTCOME_INVALID_OUTPUT);
    assert_contains(run.signature, "PHINode should have one entry for each predecessor");
    run =
        run_on_opt(*state, "opt-22", "unify-loop-exits", tool_bug(*state, "unify-exits-switch.ll"));
    assert_int_equal(run.outcome, OUTCOME_CRASHED);
    assert_contains(run.log, "llvm::UnifyLoopExitsPass::run");
    run = run_on_opt(*state, "opt-19", "loop-deletion",
                     tool_bug(*state, "loop-deletion-exitless.ll"));
    assert_string_equal(run.signature, "crash in the verifier, on what the pass left");
    run =
        run_on_opt(*state, "opt-22", "gvn", "define i8 @f() {\n %a = add i8 %a, 1\n ret i8 %a\n}");
    assert_int_equal(run.outcome, OUTCOME_REJECTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(finds_out_what_the_tool_is),
        ARENA_TEST(set_up_errors_give_the_fix),
        ARENA_TEST(passes_get_the_anchors_that_they_need),
        ARENA_TEST(new_blocks_go_to_the_program_that_reached_them),
        ARENA_TEST(each_program_gets_its_own_output),
        ARENA_TEST(a_failure_is_the_same_in_a_batch_and_afresh),
        ARENA_TEST(failures_of_opt_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
