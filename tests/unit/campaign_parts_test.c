// The parts of a campaign: telling MLIR from other files, the corpus folder, resuming, the size of
// a batch, and the parents for which libFuzzer has no counters.
#include "tests/support/testing.h"

#include "campaign/overflow.h"
#include "campaign/sniff.h"
#include "campaign/warm_up.h"
#include "os/file.h"

#include <stdlib.h>

static void every_way_to_begin_mlir_is_recognized(void **state UNUSED) {
    StringList texts =
        STRINGS("// RUN: fir-opt %s\n\nfunc.func @f()", "module {}", "module attributes {a} {}",
                "#map = affine_map<() -> ()>", "!t = !my.type", "%0 = my.op", "%a, %b = my.op",
                "%r:2 = my.op", "\"my.op\"() : () -> ()", "{-# dialect_resources: {} #-}",
                "hw.module @m()", "ML\xefR");
    FOR_EACH (const char *, text, texts)
        if (!may_be_mlir(chunk_of(text)))
            fail_test("taken for another file: %s", text);
}

static void other_files_are_not_worth_the_tools_time(void **state UNUSED) {
    StringList texts = STRINGS("", "# Tests", "#include <stdio.h>", "#!/bin/sh", "Some tests.",
                               "Done. Next", "config.suffixes = []", "module.exports = {}",
                               "\"\"\"A docstring.\"\"\"", "{\"a\": 1}", "; ModuleID = 'a'", "1.5",
                               "! A Fortran comment", "// C++\nnamespace a {}", "modules", "%");
    FOR_EACH (const char *, text, texts)
        if (may_be_mlir(chunk_of(text)))
            fail_test("taken for MLIR: %s", text);
}

static void parents_past_the_last_counter_get_their_share(void **state) {
    Overflow overflow = {*state, .room = 6};
    Rng rng = {7};
    Chunk offered = chunk_of("offered");
    assert_false(overflow_take(&overflow, (NewParent){"first", 6}));
    assert_ptr_equal(overflow_choose(&overflow, &rng, offered).text, offered.text);
    assert_true(overflow_take(&overflow, (NewParent){"late", 2}));
    size_t picks = 0;
    for (size_t i = 0; i < 8000; i++)
        picks += string_equal(overflow_choose(&overflow, &rng, offered).text, "late");
    assert_in_range(picks, 1800, 2200);
    assert_int_equal(overflow_choose(&overflow, &rng, (Chunk){0}).length, 0);
}

static void a_corpus_is_read_back_with_the_effort_of_each_entry(void **state) {
    Arena *arena = *state;
    char out[] = BUILD_FOLDER "/corpus-XXXXXX";
    Error error;
    assert_true(mkdtemp(out) && folder_make(corpus_folder(arena, out), &error));
    CampaignOptions options = {.out = out};
    Corpus *corpus = corpus_open(arena, &options, board_new(&error));
    assert_true(corpus_add(corpus, arena, (CorpusEntry){"late", ENTRY_MUTANT, 90000}, 1));
    assert_true(corpus_add(corpus, arena, (CorpusEntry){"seed", ENTRY_SEED, 0}, 1));
    assert_true(corpus_add(corpus, arena, (CorpusEntry){"early", ENTRY_MUTANT, 7}, 1));
    assert_false(corpus_add(corpus, arena, (CorpusEntry){"early", ENTRY_MUTANT, 8}, 1));
    assert_true(file_write(path_join(arena, corpus_folder(arena, out), "old.mlir"), "old", &error));

    CorpusEntries entries = {0};
    assert_true(corpus_read(arena, out, 1000, &entries, &error));
    path_remove(out);
    assert_int_equal(entries.count, 4);
    assert_int_equal(entries.items[0].kind, ENTRY_SEED);
    assert_int_equal(entries.items[1].effort, 7);
    assert_int_equal(entries.items[2].kind, ENTRY_UNMARKED);
    assert_in_range(entries.items[2].effort, 250, 1004);
    assert_int_equal(entries.items[3].effort, 90000);
    assert_true(string_ends_with(entries.items[3].text, "\nlate"));
}

// A queue for a built-in pass, in a campaign with a new folder.
static Queue open_queue(Arena *arena) {
    char *out = string_copy(arena, BUILD_FOLDER "/campaign-XXXXXX");
    Error error;
    assert_true(mkdtemp(out) && folder_make(corpus_folder(arena, out), &error));
    CampaignOptions *options = arena_make(arena, CampaignOptions);
    *options = (CampaignOptions){.out = out,
                                 .uses_feedback = true,
                                 .subject.target = {.pipeline = "erase-walk",
                                                    .helper_folder = BUILD_FOLDER,
                                                    .wants_coverage = true}};
    Board *board = board_new(&error);
    Shared *shared = arena_make(arena, Shared);
    *shared =
        (Shared){options, board, .corpus = corpus_open(arena, options, board), learning_new(arena)};
    PipelineState *pipeline =
        pipeline_state_open(arena, shared, &options->subject, board->workers, &error);
    if (!pipeline)
        fail_test("%s", error.message);
    return queue_new(pipeline);
}

static void close_queue(const Queue *queue) {
    pipeline_state_close(queue->pipeline);
    path_remove(queue->pipeline->shared->options->out);
}

static void resuming_rebuilds_the_frontier(void **state) {
    CorpusEntry entries[] = {
        {"func.func @seed() {\n  return\n}\n", ENTRY_SEED, 0},
        {"func.func @late() {\n  return\n^dead:\n  cf.br ^dead\n}\n", ENTRY_MUTANT, 90000},
    };
    Queue queue = open_queue(*state);
    warm_up(&queue, &(StartingPoint){.corpus = {entries, COUNT_OF(entries), 0}, .effort = 100000});
    const FrontierProgram *picked = frontier_pick(queue.pipeline->frontier, &(Rng){7});
    const char *text = picked ? string_copy(*state, picked->text) : "";
    close_queue(&queue);
    assert_contains(text, "@late");
    assert_int_equal(queue.pipeline->effort, 100000);
}

static void a_few_large_programs_fill_a_batch(void **state) {
    Text text = {.arena = *state};
    text_add(&text, "func.func @large(%a: i32) {\n");
    for (size_t i = 0; i < 10000; i++)
        text_printf(&text, "%%v%zu = arith.addi %%a, %%a : i32\n", i);
    text_add(&text, "return\n}");
    Queue queue = open_queue(*state);
    while (!queue_is_full(&queue))
        assert_true(queue_add_text(&queue, chunk_of(text_string(&text)), (Candidate){0}));
    close_queue(&queue);
    assert_in_range(queue.candidates.count, 2, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_to_begin_mlir_is_recognized),
        ARENA_TEST(other_files_are_not_worth_the_tools_time),
        ARENA_TEST(parents_past_the_last_counter_get_their_share),
        ARENA_TEST(a_corpus_is_read_back_with_the_effort_of_each_entry),
        ARENA_TEST(resuming_rebuilds_the_frontier),
        ARENA_TEST(a_few_large_programs_fill_a_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
