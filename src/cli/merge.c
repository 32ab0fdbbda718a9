// irfuzz merge -pass=P DIR... -o=DIR, or libFuzzer's spelling: irfuzz -merge=1 -pass=P DIR DIR...
#include "campaign/corpus.h"
#include "campaign/feedback.h"
#include "campaign/seeds.h"
#include "cli/cli.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Subject *subject;
    Feedback feedback;
    const char *folder;
    size_t added, failed;
} Merger;

static int compare_lengths(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    return strlen(a) != strlen(b) ? (strlen(a) < strlen(b) ? -1 : 1) : strcmp(a, b);
}

static bool merge_batch(Merger *merger, Arena *arena, StringList texts, bool are_new,
                        Error *error) {
    Module **programs = arena_array(arena, Module *, texts.count);
    Run *runs = arena_array(arena, Run, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        if (!(programs[i] = mlir_read(arena, chunk_of(texts.items[i]), NULL, error)))
            return false;
    target_screen(merger->subject->target, arena, programs, texts.count, runs);
    for (size_t i = 0; i < texts.count; i++) {
        if (runs[i].outcome == OUTCOME_NOT_RUN)
            return fail(error, "the merge is incomplete, because a program did not run: %s",
                        runs[i].signature);
        // Another engine would stop at a failing seed.
        if (judge_run_thoroughly(arena, programs[i], &runs[i], &merger->subject->contract).kind) {
            merger->failed += are_new;
            continue;
        }
        // Shapes are cheap to find again, so a program is kept only for its coverage.
        if (!feedback_record(&merger->feedback, arena, programs[i], 0, &runs[i]).coverage &&
            merger->subject->target->coverage)
            continue;
        const char *path =
            path_join(arena, merger->folder, corpus_entry_name(arena, texts.items[i]));
        if (are_new && !file_write(path, texts.items[i], error))
            return false;
        merger->added += are_new;
    }
    return true;
}

// Smallest first, so that each block is kept by the smallest program that reaches it.
static bool merge_folders(Merger *merger, Arena *arena, StringList folders, bool are_new,
                          Error *error) {
    Seeds seeds = {0};
    bool ok = seeds_load(arena, merger->subject,
                         &(SeedOptions){.paths = folders, .shows_progress = true}, &seeds, error);
    if (ok && are_new)
        fprintf(stderr, "%s\n", seeds.summary);
    StringList rest = seeds.programs;
    if (rest.count)
        qsort(rest.items, rest.count, sizeof *rest.items, compare_lengths);
    Arena *scratch = arena_new();
    while (ok && rest.count) {
        size_t size = merger->subject->target->batch_size;
        StringList batch = {rest.items, size < rest.count ? size : rest.count, 0};
        ok = merge_batch(merger, scratch, batch, are_new, error);
        rest = (StringList){rest.items + batch.count, rest.count - batch.count, 0};
        arena_reset(scratch);
    }
    arena_free(scratch);
    return ok;
}

ExitStatus run_merge(Arena *arena, const Arguments *arguments) {
    SubjectOptions options = arguments->campaign.subject;
    Merger merger = {.feedback.arena = arena, .folder = arguments->output};
    StringList sources = arguments->paths;
    if (arguments->merges && sources.count) {
        merger.folder = sources.items[0];
        sources = (StringList){sources.items + 1, sources.count - 1, 0};
    }
    if (!options.target.pipeline || !merger.folder || !sources.count)
        return complain("usage: irfuzz %s", commands[COMMAND_MERGE].usage);
    FOR_EACH (const char *, source, sources)
        if (!path_exists(source))
            return complain("%s: no such file or folder", source);
    options.target.wants_coverage = true;
    Error error;
    bool ok = (merger.subject = subject_open(arena, &options, &error)) &&
              folder_make(merger.folder, &error) &&
              merge_folders(&merger, arena, STRINGS(merger.folder), false, &error) &&
              merge_folders(&merger, arena, sources, true, &error);
    if (ok)
        printf("added %zu %s to %s, left out %zu on which the pass fails; coverage %zu\n",
               merger.added, plural(merger.added, "program", "programs"), merger.folder,
               merger.failed, merger.subject->target->coverage);
    subject_close(merger.subject);
    return ok ? EXIT_NOTHING_FOUND : complain_of(&error);
}
